// The order, the tasting note and the tray of finished shots.
import { byId, fill, make } from "#web/common/dom.js";
import { say } from "#web/common/words.js";
import { decimal } from "./engine.js";

/** @import {Order, Played, Shot} from "./engine.js" */

/** @type {(order: Order, round: number, rounds: number) => void} */
export function drawTicket({ drink, grind, target }, round, rounds) {
  fill(byId("round"), say("shot.round", { round: round + 1, rounds, grind }));
  fill(byId("drink"), drink);
  fill(byId("target"), `${target / 10} g`);
}

/** Shows a tasting note, or with no shot takes it away. @param {Shot} [shot] */
export function drawNote(shot) {
  const note = byId("note");
  note.hidden = !shot;
  if (!shot) return;
  note.className = `card note ${shot.grade}`;
  const points = make(
    "p",
    { className: "points" },
    make("b", {}, `${shot.points}`),
    ` ${say("shot.points", { count: shot.points })}`,
  );
  const unbroken = shot.advice.replaceAll(/(\d) /g, "$1\u00a0");
  fill(note, points, make("h3", {}, shot.taste), make("p", {}, unbroken));
}

/** @param {Played} played @param {number} served how many of its shots have settled */
export function drawTray({ orders, shots }, served) {
  const cups = orders.map(({ drink, target }, round) => {
    const shot = round < served ? shots[round] : undefined;
    const name = make(
      "span",
      { className: "unseen" },
      `${say(shot ? "shot.cup_served" : "shot.cup_to_come", { drink })} `,
    );
    if (!shot) return make("li", {}, name, make("b"), make("small", {}, `${target / 10} g`));
    const off = shot.weight - target;
    const miss = off === 0 ? say("shot.spot_on") : `${off > 0 ? "+" : "−"}${decimal(Math.abs(off))} g`;
    return make("li", { className: shot.grade }, name, make("b", {}, `${shot.points}`), " ", make("small", {}, miss));
  });
  fill(byId("tray"), ...cups);
}
