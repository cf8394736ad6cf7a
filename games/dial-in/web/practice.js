// Recipes dealt and judged on the device. Each is named by a date, which is only its seed.
import init, { practise } from "#built/dial-in.js";
import { Session } from "#web/guessing/session.js";
import { shownKey } from "#web/common/address.js";
import { ApiError } from "#web/common/api.js";
import { DAY_MS, addDays, now } from "#web/common/clock.js";
import { siteOrigin } from "#web/common/copy.js";
import { byId } from "#web/common/dom.js";
import { entriesOf, unfinishedKeys } from "#web/common/history.js";
import { notify, notifyNotLoaded } from "#web/common/notice.js";
import { say } from "#web/common/words.js";

import { FIELDS } from "./dials.js";

/** Practice's key in the history. Its entries are keyed by seed. */
export const PRACTICE = "dial-in-practice";

const SEEDS = { first: "2000-01-01", days: 365_000 };

/**
 * Answers as the server would. With nothing to hide, a token is just the seed and the figures guessed.
 * @param {string} move
 * @param {any} body
 * @returns {Promise<import("#web/guessing/types.js").AnyGame>}
 */
async function judge(move, { seed, token = seed, guess }) {
  const played = guess ? [token, guess.dose, guess.yield, guess.time].join(" ") : token;
  const [gameDate, ...figures] = played.split(" ");
  try {
    const { guesses, score, rows, ...game } = JSON.parse(practise(gameDate, Float64Array.from(figures)));
    const link = `${siteOrigin()}/dial-in?practice=${gameDate}`;
    return {
      ...game,
      guesses: guesses.map(withWords),
      share: game.answer ? `${say("dial-in.share_practice", { score })}\n${rows}${link}` : undefined,
      token: played,
      puzzle: { gameDate },
      expiresAt: new Date(now() + DAY_MS).toISOString(),
    };
  } catch (thrown) {
    if (typeof thrown !== "string") throw thrown;
    throw new ApiError(move === "guess" ? "INVALID_GUESS" : "INVALID_TOKEN", refusalOf(thrown));
  }
}

/** @param {{hint: {ratio: number, taste: string} | null}} feedback */
const withWords = ({ hint, ...marks }) => ({
  ...marks,
  hint: hint && { ratio: hint.ratio, text: say(`dial-in.taste.${hint.taste}`) },
});

/** @param {string} cause what the engine refused */
function refusalOf(cause) {
  if (cause === "repeated") return say("error.duplicate_guess");
  if (!FIELDS.some((field) => field === cause)) return say("error.game_finished");
  const { min, max } = byId(cause, HTMLInputElement);
  return say(`dial-in.refused.${cause}`, { min, max });
}

function unplayedSeed() {
  const entries = entriesOf(PRACTICE);
  for (;;) {
    const seed = addDays(SEEDS.first, Math.floor(Math.random() * SEEDS.days));
    if (!entries[seed]) return seed;
  }
}

/** @param {string} seed */
const deals = (seed) =>
  judge("start", { seed }).then(
    ({ guesses }) => guesses.length === 0,
    () => false,
  );

/**
 * @param {import("#web/guessing/types.js").Board} board
 * @param {string} wanted the seed of a shared link, or empty
 */
export async function playPractice(board, wanted) {
  const session = new Session(board, {
    name: PRACTICE,
    api: "",
    reported: false,
    judge,
    redeal: (reason) => deal(unplayedSeed(), reason),
    ending: () => ({ again: { label: say("dial-in.next"), run: next } }),
  });

  /** @param {string} seed @param {string} [reason] why the game on screen has changed */
  async function deal(seed, reason) {
    notify(reason);
    await session.open(seed, { gameDate: seed }, { seed });
    await session.start();
  }

  async function next() {
    await deal(unplayedSeed());
    byId("hint").focus();
  }

  try {
    await init();
  } catch (cause) {
    session.close();
    return notifyNotLoaded(cause);
  }
  if (await deals(wanted)) return deal(wanted);
  const newest = shownKey() ?? unfinishedKeys(PRACTICE)[0];
  const seed = newest && (await deals(newest)) ? newest : unplayedSeed();
  await deal(seed, wanted && say("dial-in.bad_link"));
}
