// The three dials of the form, and the ratio that they make.
import { announce, byId, fill } from "#web/common/dom.js";
import { say, showNumber } from "#web/common/words.js";

/** @typedef {{dose: number, yield: number, time: number}} Recipe */

export const FIELDS = /** @type {const} */ (["dose", "yield", "time"]);

const form = byId("guess", HTMLFormElement);
/** @param {string} field */
const input = (field) => byId(field, HTMLInputElement);

/** `1:2.14`. @param {Recipe} recipe */
export const ratioOf = ({ dose, yield: out }) =>
  dose >= 1 && out > 0 && out < 1000 ? `1:${showNumber(out / dose, 2)}` : "1:?";

/** @param {(field: keyof Recipe) => number} figure @returns {Recipe} */
export const recipeOf = (figure) => ({ dose: figure("dose"), yield: figure("yield"), time: figure("time") });

/** An empty dial reads NaN, which the judge refuses by name. */
export const readDials = () => recipeOf((field) => input(field).valueAsNumber);

/** Turns the dials to a recipe, or with none back to where they start. @param {Recipe} [recipe] */
export function setDials(recipe) {
  for (const field of FIELDS) input(field).value = `${recipe?.[field] ?? input(field).defaultValue}`;
  drawRatio();
}

function drawRatio() {
  fill(byId("ratio"), ratioOf(readDials()));
}

for (const button of form.querySelectorAll("button")) {
  const field = button.dataset.turns;
  if (!field) continue;
  button.onclick = () => {
    input(field).stepUp(Number(button.value));
    input(field).dispatchEvent(new Event("input", { bubbles: true }));
    announce(say(`dial-in.spoken.${field}`, { value: input(field).value }));
  };
}
for (const field of FIELDS) input(field).onfocus = () => input(field).select();
form.addEventListener("input", drawRatio);
drawRatio();
