// The wasm's own thread, so that a long list never stops the page. `desk.js` calls it.
import init, { Desk } from "#built/editor.js";

const ready = init();
/** @type {any} */
let desk;

addEventListener("message", async ({ data: { method, args }, ports: [port] }) => {
  try {
    await ready;
    const sent = args.map((/** @type {unknown} */ arg) => (arg instanceof Uint8Array ? arg : JSON.stringify(arg)));
    desk ??= new Desk(sent[0]);
    port.postMessage({ answer: JSON.parse(desk[method](...sent)) });
  } catch (error) {
    port.postMessage({ refused: error instanceof Error ? error.message : `${error}` });
  }
});
