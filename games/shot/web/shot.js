import { linked, shownKey } from "#web/common/address.js";
import { bars } from "#web/common/charts.js";
import { closesAt, syncClock } from "#web/common/clock.js";
import { byId, fill, make } from "#web/common/dom.js";
import { entriesOf } from "#web/common/history.js";
import { timeRanOut, watchMidnight } from "#web/common/midnight.js";
import { notify, notifyNotLoaded } from "#web/common/notice.js";
import { summarise } from "#web/common/records.js";
import { startShell } from "#web/common/shell.js";
import { say } from "#web/common/words.js";
import { loadEngine } from "./engine.js";
import { NAMES, StoredSet } from "./sets.js";
import { Shift } from "./shift.js";

/** The lowest total of each row of the statistics. */
const BANDS = [500, 475, 425, 300, 0];

function playDaily() {
  /** @type {Shift} */
  const shift = new Shift(StoredSet.today(), ({ key }) => ({
    daily: { date: key, run: () => shift.begin(StoredSet.today()) },
  }));
  function currentGame() {
    const { set, pours, played, busy } = shift;
    if (busy || played.ending) return null;
    return { date: set.key, closes: pours.length > 0 ? closesAt(set.key) : undefined };
  }
  const explain = () => notify(timeRanOut(NAMES.daily, shift.set.key));
  explain();
  watchMidnight(currentGame, () => {
    shift.open(StoredSet.today());
    explain();
  });
}

function playFree() {
  /** @type {Shift} */
  const shift = new Shift(StoredSet.free(shownKey()), () => ({
    again: { label: say("shot.again"), run: () => shift.begin(StoredSet.free()) },
  }));
}

/** @param {number[]} scores */
const best = (scores) => scores.reduce((most, score) => Math.max(most, score), 0);

/** @param {import("#web/common/shell.js").Summary} summary */
function details({ scores }) {
  const free = summarise(entriesOf(NAMES.free), null);
  const count = (/** @type {number} */ band) =>
    scores.filter((score) => BANDS.find((low) => score >= low) === band).length;
  const label = (/** @type {number} */ band) =>
    band === 0 ? say("shot.less") : `${band}${band === BANDS[0] ? "" : "+"}`;
  return make(
    "div",
    {},
    bars(
      say("shot.totals"),
      BANDS.map((band) => [label(band), count(band)]),
    ),
    free.played > 0 &&
      make("p", { className: "quiet" }, say("shot.free_sets", { count: free.played, best: best(free.scores) })),
  );
}

const daily = linked("free") === null;
byId(daily ? "daily-mode" : "other-mode").ariaCurrent = "page";
startShell({
  game: NAMES.daily,
  figure: ({ scores }) => [say("shot.best"), scores.length > 0 ? best(scores) : "–"],
  details,
  keys: byId("pour"),
});
Promise.all([loadEngine(), syncClock()]).then(daily ? playDaily : playFree, (cause) => {
  fill(byId("drink"), say("site.closed"));
  notifyNotLoaded(cause);
});
