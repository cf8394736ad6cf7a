// What `rollover status` would say, the backup, and the history.
import { byId, fill, make } from "#web/common/dom.js";
import { Zip, ZipPassThrough } from "fflate";
import { bank, picturesOf, refresh } from "./bank.js";
import { fetchLinkedPhotos } from "./change.js";
import { desk } from "./desk.js";
import { count, longDate, moment } from "./format.js";
import { historyView } from "./history.js";
import { download, guarded, table, toast, withProgress } from "./parts.js";
import { stored } from "./photos.js";
import { list } from "./server.js";

export function drawSite() {
  const { hasRealBank, daysLeft, lastDay, missingPhotos, jobs } = bank.status;
  const fetchNow = guarded(() => withProgress((show) => (show("Fetching photos…"), fetchLinkedPhotos())));
  const linked = missingPhotos.filter(({ source }) => source);
  fill(
    byId("status"),
    ...bank.needs.map((need) => make("p", { className: "notice" }, need)),
    bank.needs.length === 0 && make("p", {}, "Nothing needs you."),
    make(
      "p",
      {},
      `The ${hasRealBank ? "bank" : "demo"} has a puzzle for ${count(daysLeft, "day")} in a row, from today.`,
      lastDay && ` Its last puzzle is on ${longDate(lastDay)}.`,
    ),
    missingPhotos.length > 0 &&
      make("p", {}, `${count(missingPhotos.length, "puzzle")} of the coming month will show no photo as things stand.`),
    linked.length > 0 &&
      table("Linked photos", ["Day", "Why it is missing"], linked, ({ date, error }) => [
        longDate(date),
        error ?? "Not fetched yet",
      ]),
    linked.length > 0 && make("p", {}, make("button", { onclick: fetchNow }, "Fetch them now")),
    jobs.length > 0 &&
      table("Scheduled jobs", ["Job", "Last run", "Outcome"], jobs, ({ job, ranAt, outcome, failures }) => [
        job,
        moment(ranAt),
        failures > 0 ? `Failed ${count(failures, "time")}: ${outcome}` : outcome,
      ]),
  );
  fill(byId("history"), ...historyView(bank.history));
}

/** @param {(label: string, done?: number, all?: number) => void} show */
async function saveBackup(show) {
  show("Making the backup…");
  await refresh();
  // A browser may keep a Blob on disk, so a large backup need not fit in memory.
  /** @type {Blob[]} */
  const parts = [];
  const zip = new Zip((_, bytes) => parts.push(new Blob([bytes])));
  /** @type {(name: string, bytes: Uint8Array) => void} */
  function add(name, bytes) {
    const file = new ZipPassThrough(name);
    zip.add(file);
    file.push(bytes, true);
  }
  const all = bank.puzzles.flatMap(picturesOf).flatMap(({ photo }) => photo ?? []);
  const photos = [...new Map(all.map((photo) => [photo.digest, photo])).values()];
  const paths = new Map();
  for await (const { photo, bytes } of stored(photos)) {
    const path = await desk("photo_path", photo, bytes);
    if (path) add(paths.set(photo.digest, path).get(photo.digest), bytes);
    show("Making the backup…", paths.size, photos.length);
  }
  for (const [name, text] of await desk("backup", await list("totals"), Object.fromEntries(paths)))
    add(name, new TextEncoder().encode(text));
  zip.end();
  download(`backup-${bank.status.days.today}.zip`, new Blob(parts, { type: "application/zip" }));
  const lost = photos.length - paths.size;
  toast(
    `Saved ${count(bank.puzzles.length, "puzzle")} and ${count(paths.size, "photo")}.${lost > 0 ? ` The site has lost ${count(lost, "photo")}.` : ""}`,
    lost > 0,
  );
}

byId("backup").onclick = guarded(() => withProgress(saveBackup));
