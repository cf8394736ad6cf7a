// The machine, the cup and the scale. `shot.css` turns these few numbers into the picture.
import { byId, fill } from "#web/common/dom.js";
import { decimal, reading } from "./engine.js";

const machine = byId("machine");

/**
 * Shows a pour of `order` that is held for `held`, `elapsed` into it.
 * @param {import("./engine.js").Order} order
 * @param {number} held
 * @param {number} elapsed
 */
export function drawMachine(order, held, elapsed) {
  const { grams, gramsPerSecond, weight, time, onTime } = reading(order, held, elapsed);
  const properties = { grams, flow: gramsPerSecond, seconds: time / 10, target: order.target / 10 };
  for (const [name, value] of Object.entries(properties)) machine.style.setProperty(`--${name}`, `${value}`);
  fill(byId("weight"), decimal(weight));
  fill(byId("time"), decimal(time));
  byId("timer").classList.toggle("on-time", onTime);
  machine.querySelector("#mark")?.replaceChildren(`${order.target / 10} g`);
}
