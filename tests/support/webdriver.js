// A browser that Playwright cannot drive, through its WebDriver server.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { freePort } from "../../scripts/running-site.mjs";
import { until } from "./until.js";

export const [ENTER, ESCAPE] = ["\uE007", "\uE00C"];

/** Starts one of `OTHER_BROWSERS`. Call `close` when done. */
export async function startBrowser({ command, args, capabilities }) {
  const port = await freePort();
  const driver = spawn(command, [...args, `--port=${port}`], { stdio: "ignore", detached: true });
  let base = `http://127.0.0.1:${port}`;

  async function send(path, body, method = body ? "POST" : "GET") {
    const headers = { "content-type": "application/json" };
    const response = await fetch(base + path, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${value?.error} ${value?.message}`);
    return value;
  }

  await until(() => send("/status").catch(() => false), `${command} to start`);
  base += `/session/${(await send("/session", { capabilities: { alwaysMatch: capabilities } })).sessionId}`;
  await send("/window/rect", { width: 1000, height: 900 });

  const run = (script, ...values) =>
    send("/execute/sync", { script: `return (${script})(...arguments)`, args: values });
  const shown = (selector, text = "") =>
    until(
      () =>
        run(
          (selector, text) =>
            [...document.querySelectorAll(selector)].find(
              (element) => element.getClientRects().length > 0 && element.textContent.includes(text),
            ),
          selector,
          text,
        ),
      `${selector} to show ${text}`,
    );
  const on = async (selector, action, body = {}) =>
    send(`/element/${Object.values(await shown(selector))[0]}/${action}`, body);
  const act = (type, actions) => send("/actions", { actions: [{ id: type, type, actions }] });

  return {
    run,
    shown,
    open: (url) => send("/url", { url }),
    back: () => send("/back", {}),
    click: (selector) => on(selector, "click"),
    type: (selector, text) => on(selector, "value", { text }),
    keys: (text) =>
      act(
        "key",
        [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))),
      ),
    mouseDown: async (selector) =>
      act("pointer", [
        { type: "pointerMove", origin: await shown(selector), x: 0, y: 0 },
        { type: "pointerDown", button: 0 },
      ]),
    mouseUp: () => act("pointer", [{ type: "pointerUp", button: 0 }]),
    screenshot: async () => Buffer.from(await send("/screenshot"), "base64"),
    async close() {
      await send("", undefined, "DELETE").finally(() => process.kill(-driver.pid));
    },
  };
}
