// Players a day, and the puzzles by difficulty.
import { addDays } from "#web/common/days.js";
import { byId, fill, make } from "#web/common/dom.js";
import { bank } from "./bank.js";
import { desk } from "./desk.js";
import { count, daysFrom, longDate, price, shortDate } from "./format.js";
import { download, table } from "./parts.js";
import { list } from "./server.js";

/**
 * `crates/planner/src/figures.rs` makes these.
 * @typedef {Record<string, Record<string, number> | undefined>} Players
 * @typedef {{date: string, name: string, played: number, winRate: number, meanGuesses: number | null, price: number, currency: string, thought: number | null}} Played
 */

const CHART_DAYS = 30;
const choice = { game: "price", order: "hardest" };

/** @type {(players: Players, game: string) => Node[]} */
function chart(players, game) {
  const { today } = bank.status.days;
  const days = daysFrom(addDays(today, 1 - CHART_DAYS), today).map((date) => ({
    date,
    played: players[date]?.[game] ?? 0,
  }));
  const most = days.reduce((best, day) => (day.played >= best.played ? day : best));
  const column = (/** @type {typeof most} */ { date, played }) => {
    const text = `${shortDate(date)}: ${count(played, "player")}`;
    const bar = make("li", { title: text }, make("span", { className: "unseen" }, text));
    bar.style.setProperty("--share", `${played / Math.max(1, most.played)}`);
    return bar;
  };
  const busiest =
    most.played > 0 ? ` The busiest day was ${shortDate(most.date)}, with ${most.played.toLocaleString("en")}.` : "";
  return [
    make("p", {}, `${count(days[CHART_DAYS - 1].played, "player")} so far today.${busiest}`),
    make("ol", { className: "chart", ariaLabel: "Players a day" }, ...days.map(column)),
    make("p", { className: "axis quiet" }, make("span", {}, shortDate(days[0].date)), " ", make("span", {}, "Today")),
  ];
}

/** @param {Played} puzzle */
function cells({ date, name, played, winRate, meanGuesses, price: cents, currency, thought }) {
  const facts = `${longDate(date)} · ${price(cents, currency)}${thought ? `, thought to cost ${price(thought, currency)}` : ""}`;
  const item = make("div", {}, name, make("div", { className: "quiet" }, facts));
  return [item, played.toLocaleString("en"), `${Math.round(100 * winRate)}%`, meanGuesses?.toFixed(1) ?? "–"];
}

/** @param {{players: Players, puzzles: Played[], csv: string}} figures */
function draw(figures) {
  const { players, puzzles, csv } = figures;
  /** @type {(name: keyof typeof choice, label: string, options: string[][]) => HTMLElement} */
  function select(name, label, options) {
    const input = make("select", { id: `figures-${name}` }, ...options.map(([value, text]) => new Option(text, value)));
    input.value = choice[name];
    input.onchange = () => ((choice[name] = input.value), draw(figures), byId(input.id).focus());
    return make("label", {}, `${label} `, input);
  }
  const games = [...new Set(["price", ...Object.values(players).flatMap((day) => Object.keys(day ?? {}))])];
  const inOrder = choice.order === "hardest" ? puzzles : puzzles.toReversed();
  fill(
    byId("figures-view"),
    make("h2", {}, "Players a day"),
    games.length > 1 &&
      select(
        "game",
        "Game",
        games.map((game) => [game, game]),
      ),
    ...chart(players, choice.game),
    make(
      "p",
      {},
      make(
        "button",
        { onclick: () => download("figures.csv", new Blob([csv], { type: "text/csv" })) },
        "Download as CSV",
      ),
    ),
    make("h2", {}, "Puzzles"),
    ...(puzzles.length === 0
      ? [make("p", { className: "quiet" }, "Nobody has finished a game yet.")]
      : [
          select("order", "Order", [
            ["hardest", "Hardest first"],
            ["easiest", "Easiest first"],
          ]),
          table(
            "Guesses are the mean of the games that were won",
            ["Item", "Players", "Won", "Guesses"],
            inOrder,
            cells,
          ),
        ]),
  );
}

export const drawFigures = async () => draw(await desk("figures", await list("totals")));
