// Keeps a copy of each game that the reader has opened, for when there is no network.
// The host is always asked first, so a reader who has a network never sees an older build.
// generator/documents/site/offline.py writes each game's list of files.
"use strict";
const ROOT = registration.scope;
// Several sites may share one host, and with it the caches. A cache is one version of one game.
const PREFIX = `rulepress ${ROOT} `;
const PATIENCE = 2500; // milliseconds that a weak signal is given, if there is a copy
const RETRY_AFTER = 10 * 60 * 1000; // milliseconds, for a file that is not what its list says
const DIGEST = "rulepress-digest";
const FETCHED = "rulepress-fetched";
// Pages that came from a copy take their scripts and styles from it too, so that the two agree.
const pagesFromCopy = new Set();
const updates = new Map();

const listAddress = (game) => `${ROOT}${game}/offline.json`;
const ownCaches = async (start) => (await caches.keys()).filter((name) => name.startsWith(PREFIX + start));

/** The older of two versions comes first, since it is deleted once the newer one is whole. */
async function kept(address) {
  const path = address.split(/[?#]/)[0];
  const game = path.slice(ROOT.length).split("/")[0];
  for (const cacheName of new Set([...(await ownCaches(`${game} `)), ...(await ownCaches(""))])) {
    // Some hosts leave ".html" out of a page's address.
    for (const each of path.endsWith("/") ? [`${path}index.html`] : [path, `${path}.html`]) {
      const response = await caches.match(each, { cacheName });
      if (response) return response;
    }
  }
}

async function missingPage() {
  for (const cacheName of await ownCaches("")) {
    const list = await caches.match(listAddress(cacheName.split(" ")[2]), { cacheName });
    if (!list) continue;
    return new Response((await list.json()).missing, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  }
  return Response.error();
}

async function answer({ request, clientId, resultingClientId }) {
  const isPage = request.mode === "navigate";
  const copy = await kept(request.url);
  if (!copy) return fetch(request).catch(() => (isPage ? missingPage() : Response.error()));
  if (!isPage && pagesFromCopy.has(clientId)) return copy;
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const fresh = await Promise.race([fetch(request, { cache: "no-cache" }).catch(() => {}), tooLate]);
  if (fresh && fresh.status < 500) return fresh;
  if (isPage) pagesFromCopy.add(resultingClientId);
  return copy;
}

async function download(address) {
  const response = await fetch(address, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  const body = await response.arrayBuffer();
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  const digest = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  // A new response is made, since one that was redirected could not be shown as a page.
  const headers = { "Content-Type": response.headers.get("Content-Type"), [DIGEST]: digest, [FETCHED]: Date.now() };
  return new Response(body, { headers });
}

/** `addresses` all have the contents that `digest` names. */
async function keepFile(cache, digest, addresses) {
  const isRight = (response) => response?.headers.get(DIGEST) === digest;
  // A host may alter pages, or be halfway through an upload. What it gives is kept, but only for now.
  const isRecent = (response) => Date.now() - response?.headers.get(FETCHED) < RETRY_AFTER;
  const held = await cache.match(addresses.at(-1));
  if (isRight(held) || isRecent(held)) return;
  const older = await kept(addresses[0]);
  const response = isRight(older) ? older : await download(addresses[0]);
  for (const address of addresses) await cache.put(address, response.clone());
}

/** Brings a game's copy up to date, and says whether it is whole. */
async function update(game) {
  const response = await fetch(listAddress(game), { cache: "no-cache" }).catch(() => {});
  if (!response?.ok) return Boolean(await kept(listAddress(game)));
  const { version, files } = await response.clone().json();
  const name = `${PREFIX}${game} ${version}`;
  const cache = await caches.open(name);
  // A few at a time leave the connection free for the page that is being read.
  const waiting = Object.entries(files).values();
  async function keepFiles() {
    for (const [digest, paths] of waiting) {
      await keepFile(cache, digest, paths.map((path) => new URL(path, ROOT).href));
    }
  }
  await Promise.all([keepFiles(), keepFiles(), keepFiles()]);
  await cache.put(listAddress(game), response);
  for (const other of await ownCaches(`${game} `)) if (other !== name) await caches.delete(other);
  return true;
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(ROOT)) event.respondWith(answer(event));
});
// A page names its game. One update runs at a time, so that an older one cannot delete a newer copy.
addEventListener("message", (event) => {
  const game = event.data;
  const updated = Promise.resolve(updates.get(game)).then(() => update(game)).catch(() => false);
  updates.set(game, updated);
  event.waitUntil(updated.then((isWhole) => event.ports[0].postMessage(isWhole)));
});
