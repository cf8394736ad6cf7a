// Plays Daily Devil's tapes in Chromium through real input events.
//
// The page's frames are turned by hand, and events are stamped with that same time. So a tape lands on the same
// ticks however busy the machine is, and any frame rate can be tried.
import { openTab, newDevice } from "#tests/support/browser.js";
import { runsOf } from "./levels.js";

const TICK_MS = 1000 / 120;
const ARROWS = { l: "ArrowLeft", r: "ArrowRight", jump: "Space" };

function turnFramesByHand() {
  let [time, waiting] = [0, []];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => time });
  window.frameIsWaiting = () => waiting.length > 0;
  window.passTime = (millis, hertz) => {
    const until = time + millis;
    for (let frame = Math.floor((time * hertz) / 1000) + 1; (frame * 1000) / hertz <= until; frame++) {
      for (const callback of waiting.splice(0)) callback((frame * 1000) / hertz);
    }
    time = until;
  };
}

/** Opens the game on a new device. */
export async function newPlayer(t, site, { path = "/devil", hertz = 60, ...options } = {}) {
  const context = await newDevice(t, site, options);
  await context.addInitScript(turnFramesByHand);
  const player = new Player(context, await openTab(context, path), hertz);
  await player.ready();
  return player;
}

class Player {
  constructor(context, page, hertz) {
    Object.assign(this, { context, page, hertz });
  }

  async ready() {
    await this.page.waitForFunction(() => window.frameIsWaiting(), null, { polling: 20 });
    await this.wait(100);
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  wait = (millis) => this.page.evaluate(([millis, hertz]) => window.passTime(millis, hertz), [millis, this.hertz]);

  /** Holds what `tape` holds, through `hold(Set of "l" | "r" | "jump")`, then lets go and waits `rest` ms. */
  async play(tape, { hold = this.keys(), rest = 600 } = {}) {
    for (const { letter, ticks } of runsOf(tape)) {
      const steer = letter.toLowerCase();
      await hold(new Set([steer !== "n" && steer, steer !== letter && "jump"].filter(Boolean)));
      await this.wait(ticks * TICK_MS);
    }
    await hold(new Set());
    await this.wait(rest);
  }

  keys(keys = ARROWS) {
    let down = new Set();
    return async (held) => {
      for (const action of down.difference(held)) await this.page.keyboard.up(keys[action]);
      for (const action of held.difference(down)) await this.page.keyboard.down(keys[action]);
      down = held;
    };
  }

  /** A finger for each pad. */
  async fingers() {
    const session = await this.context.newCDPSession(this.page);
    const pads = { l: "left", r: "right", jump: "jump" };
    let down = new Set();
    const touch = async (type, actions) => {
      const point = async (action) => {
        const { x, y, width, height } = await this.page.locator(`[data-pad=${pads[action]}]`).boundingBox();
        return { x: x + width / 2, y: y + height / 2, id: Object.keys(pads).indexOf(action) };
      };
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: await Promise.all([...actions].map(point)) });
    };
    return async (held) => {
      if (down.difference(held).size) await touch("touchEnd", down.difference(held));
      if (held.difference(down).size) await touch("touchStart", held);
      down = held;
    };
  }

  /** The canvas's RGBA bytes within a box. */
  pixels = (...box) =>
    this.page.evaluate(
      (box) => [
        ...document
          .querySelector("canvas")
          .getContext("2d")
          .getImageData(...box).data,
      ],
      box,
    );

  text = (id) => this.page.locator(`#${id}`).textContent();

  /** What the history holds of a day. */
  stored = (date) =>
    this.page.evaluate((date) => JSON.parse(localStorage.getItem("rollover.history"))?.games.devil?.[date], date);
}
