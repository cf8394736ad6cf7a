// One go at a level: joins the run to the picture, the history and the words on the page.
import { showDate, today } from "#web/common/clock.js";
import { siteOrigin } from "#web/common/copy.js";
import { announce, byId, counted, fill } from "#web/common/dom.js";
import { focusEnding, showEnding } from "#web/common/ending.js";
import { Effects } from "./effects.js";
import { clock, closesAt, numberOf, shareOf } from "./engine.js";
import { addDeath, amend, fresh, progressOf, totalDeaths } from "./progress.js";
import { report } from "./report.js";
import { Run } from "./run.js";
import { Stage } from "./stage.js";

/** @import {Death, Scene} from "./engine.js" */
/** @import {Progress} from "./progress.js" */
/** @import {Mark} from "./stage.js" */

/** Long enough to see the door open before the page moves to the result. */
const BOW_MS = 900;

const TAUNTS = {
  fell: ["Mind the gap.", "I keep meaning to fix that.", "The cellar is not on the tour.", "Do drop in."],
  spiked: ["You see my point.", "Who left those there?", "Sharp of you.", "That was the good carpet."],
  crushed: ["I do like a flat guest.", "Something on your mind?", "Old house. Things fall."],
  bitten: ["The house was hungry.", "It only does that to friends.", "Do stay for dinner."],
};
const CAUSES = { fell: "Fell", spiked: "Spiked", crushed: "Crushed", bitten: "Bitten" };

export class DevilGame {
  /** @type {Mark[]} */
  #crowd = [];
  #effects = new Effects();
  #stage;
  #progress;
  #play;

  /**
   * @param {string} date
   * @param {boolean} practice whether to keep it out of the history and the crowd
   * @param {(date: string, practice?: boolean) => void} play begins another game
   */
  constructor(date, practice, play) {
    this.date = date;
    this.practice = practice;
    this.#play = play;
    this.#progress = practice ? fresh() : progressOf(date);
    this.#stage = new Stage(byId("screen", HTMLCanvasElement), date);
    this.#stage.caption = "Come in. The door is just there.";
    this.run = new Run(date, this);
    const number = numberOf(date);
    fill(
      byId("edition"),
      [number && `No. ${number}`, showDate(date, { day: "numeric", month: "short" }), practice && "Practice"]
        .filter(Boolean)
        .join(" · "),
    );
    this.#show();
  }

  get isOver() {
    return this.#progress.ticks > 0;
  }

  /** @returns {import("#web/common/midnight.js").CurrentGame | null} */
  get current() {
    if (this.practice || this.isOver) return null;
    const moved = totalDeaths(this.#progress) + this.run.scene.ticks > 0;
    return { date: this.date, closes: moved ? closesAt(this.date) : undefined };
  }

  /** @param {number} time */
  frame(time) {
    if (!this.isOver) this.run.advance(time);
    const text = clock(this.#progress.ticks || this.run.scene.ticks);
    if (byId("time").textContent !== text) fill(byId("time"), text);
    this.#stage.draw(
      { scene: this.run.scene, outcome: this.isOver ? "cleared" : this.run.outcome },
      this.#effects,
      time,
    );
  }

  /** @param {Mark[]} marks */
  showMarks(marks = this.#crowd) {
    this.#crowd = marks;
    const known = new Set(marks.map(String));
    this.#stage.showMarks([...marks, ...this.#progress.marks.filter((mark) => !known.has(`${mark}`))]);
  }

  /** On a short screen the level starts below the fold, and play needs all of it. */
  bringIntoView() {
    if (!this.isOver) byId("cabinet").scrollIntoView({ block: "nearest" });
  }

  /** Takes up what another tab has played. */
  reload() {
    if (!this.practice) this.#progress = progressOf(this.date);
    this.#show();
  }

  /** @type {(before: Scene, after: Scene, time: number) => void} */
  ticked(before, after, time) {
    if (before.ticks === 0 && after.ticks === 1) this.bringIntoView();
    this.#effects.ticked(before, after, time);
  }

  /** @type {(death: Death, tape: string, ticks: number, time: number) => void} */
  died(death, tape, ticks, time) {
    this.#effects.died(death, time);
    this.#record((progress) => addDeath(progress, death, tape, ticks));
    const [deaths, taunts] = [totalDeaths(this.#progress), TAUNTS[death.cause]];
    this.#stage.caption = taunts[(deaths - 1) % taunts.length];
    announce(`${CAUSES[death.cause]} in section ${death.section + 1} of 4. ${counted(deaths, "death")}.`);
  }

  /** @type {(tape: string, ticks: number, time: number) => void} */
  cleared(clear, ticks, time) {
    this.#effects.cleared(this.run.scene, time);
    this.#record((progress) => Object.assign(progress, { clear, ticks }));
    setTimeout(focusEnding, BOW_MS);
  }

  timedOut() {
    this.#stage.caption = "I got bored. Again, from the top.";
    announce("A life lasts 200 seconds. Starting again.");
  }

  /** @param {(progress: Progress) => void} edit */
  #record(edit) {
    if (this.practice) edit(this.#progress);
    else this.#progress = amend(this.date, (progress) => progress.ticks || edit(progress));
    this.#show();
    if (!this.practice) report();
  }

  #show() {
    const { deaths, ticks } = this.#progress;
    const total = totalDeaths(this.#progress);
    this.#stage.deaths = total;
    this.showMarks();
    fill(byId("deaths"), counted(total, "death"));
    byId("cabinet").classList.toggle("over", this.isOver);
    if (!this.isOver) return showEnding(null);

    const share = shareOf(this.date, deaths, ticks);
    const [title, summary, squares] = share.split("\n");
    this.#stage.caption = total ? "Hmph. See you tomorrow." : "Who told you?";
    fill(byId("squares"), squares).ariaLabel = `Deaths in each section: ${deaths.join(", ")}`;
    showEnding({
      verdict: total ? `You got out: ${summary}` : `Not a scratch: ${clock(ticks)}`,
      share: this.practice
        ? [`${title} (practice)`, summary, squares, `${siteOrigin()}/devil?day=${this.date}`].join("\n")
        : share,
      again: this.practice ? { label: "Again", run: () => this.#play(this.date, true) } : undefined,
      daily: this.practice ? undefined : { date: this.date, run: () => this.#play(today()) },
    });
  }
}
