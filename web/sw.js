// Keeps each visited game for offline use.
//
// A page names its scripts and styles by build, and is kept only together with them, so two builds never mix.
// Only a page that asks is kept. Pages come from the network first, and hold no day's puzzle. Nothing else is ever answered from here.
/// <reference lib="webworker" />

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PATIENCE_MS = 2000;

/** A game's deeper links, such as a shared board, are served offline by the game's own page. @param {string} path */
const homeOf = (path) => `/${path.split("/")[1]}`;

/** @param {string} home */
async function keep(home) {
  const page = await fetch(home);
  const assets = [...new Set((await page.clone().text()).match(/\/assets\/[\w./-]+/g))];
  if (!page.ok || page.redirected || assets.length === 0) return;
  const name = `${home} ${assets[0]}`;
  const cache = await caches.open(name);
  if (!(await cache.match(home))) await cache.addAll(assets);
  await cache.put(home, page);
  for (const other of await caches.keys()) {
    if (other !== name && other.startsWith(`${home} `)) await caches.delete(other);
  }
}

/** @param {Request} request @param {string} home */
async function open(request, home) {
  const kept = await caches.match(home);
  if (!kept) return fetch(request).catch((error) => anyKeptGame(home, error));
  const slow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([
    fetch(request).then(
      (page) => (page.status < 500 && page.status !== 429 ? page : kept),
      () => kept,
    ),
    slow,
  ]);
}

/** The installed app starts at `/`. Offline, that leads to a game that was visited. @type {(home: string, error: Error) => Promise<Response>} */
async function anyKeptGame(home, error) {
  const name = (await caches.keys()).at(-1);
  if (home !== "/" || !name) throw error;
  return Response.redirect(name.split(" ")[0]);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  event.waitUntil(keep(homeOf(event.data)).catch(() => {}));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.mode === "navigate") {
    event.respondWith(open(request, homeOf(pathname)));
  } else if (pathname.startsWith("/assets/")) {
    event.respondWith(caches.match(request).then((kept) => kept ?? fetch(request)));
  }
});
