// One go at a level: joins the run to the picture, the history and the words on the page.
import { closesAt, today } from "#web/common/clock.js";
import { siteOrigin } from "#web/common/copy.js";
import { announce, byId, fill } from "#web/common/dom.js";
import { focusEnding, showEnding } from "#web/common/ending.js";
import { say, showDate } from "#web/common/words.js";
import { Effects } from "./effects.js";
import { MAX_TICKS, TICKS_PER_SECOND, clock, numberOf, resultOf } from "./engine.js";
import { addDeath, amend, fresh, progressOf, totalDeaths } from "./progress.js";
import { report } from "./report.js";
import { Run } from "./run.js";
import { Stage } from "./stage.js";

/** @import {Death, Scene} from "./engine.js" */
/** @import {Progress} from "./progress.js" */
/** @import {Mark} from "./stage.js" */

/** Long enough to see the door open before the page moves to the result. */
const BOW_MS = 900;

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
    this.#stage.caption = say("devil.pixel.welcome");
    this.run = new Run(date, this);
    const number = numberOf(date);
    fill(
      byId("edition"),
      [number && say("site.number", { number }), showDate(date, "short"), practice && say("devil.practice")]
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
    const [deaths, taunts] = [totalDeaths(this.#progress), say(`devil.pixel.taunts.${death.cause}`).split("|")];
    this.#stage.caption = taunts[(deaths - 1) % taunts.length];
    announce(say("devil.died", { cause: death.cause, section: death.section + 1, count: deaths }));
  }

  /** @type {(tape: string, ticks: number, time: number) => void} */
  cleared(clear, ticks, time) {
    this.#effects.cleared(this.run.scene, time);
    this.#record((progress) => Object.assign(progress, { clear, ticks }));
    setTimeout(focusEnding, BOW_MS);
  }

  timedOut() {
    this.#stage.caption = say("devil.pixel.bored");
    announce(say("devil.timed_out", { seconds: MAX_TICKS / TICKS_PER_SECOND }));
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
    fill(byId("deaths"), say("devil.deaths", { count: total }));
    byId("cabinet").classList.toggle("over", this.isOver);
    if (!this.isOver) return showEnding(null);

    const { title, summary, squares, link } = resultOf(this.date, deaths, ticks);
    this.#stage.caption = total ? say("devil.pixel.beaten") : say("devil.pixel.untouched");
    fill(byId("squares"), squares).ariaLabel = `${say("devil.sections")}:  ${deaths.join(", ")}`;
    showEnding({
      verdict: total ? say("devil.got_out", { summary }) : say("devil.no_scratch", { time: clock(ticks) }),
      share: this.practice
        ? [
            say("devil.result.practice", { result: title }),
            summary,
            squares,
            `${siteOrigin()}/devil?day=${this.date}`,
          ].join("\n")
        : [title, summary, squares, link].join("\n"),
      again: this.practice ? { label: say("devil.again"), run: () => this.#play(this.date, true) } : undefined,
      daily: this.practice ? undefined : { date: this.date, run: () => this.#play(today()) },
    });
  }
}
