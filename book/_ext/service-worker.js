// Keeps the book for use offline. Each edition has its own cache, which holds only files that have
// been checked against the edition's list. Python's files have one cache that all editions share.

// The build fills this in: see booksite/edition.py.
const EDITION = {};

const ROOT = self.registration.scope;
const OURS = `${ROOT}#`;
const CURRENT = OURS + EDITION.name;
const PYTHON = `${ROOT}python/`;
// An empty entry that is there if the reader has asked for the whole book.
const WHOLE = "whole-book";
// Milliseconds to wait on a weak signal before showing the kept page.
const PATIENCE = 2500;

const EVERYTHING = Object.keys(EDITION.files);
const SHELL = ["index.html", "search.html", ...EVERYTHING.filter((path) => path.startsWith(EDITION.static))];

const cacheFor = (path) => caches.open(path.startsWith("python/") ? PYTHON : CURRENT);
const kept = async (path) => (await cacheFor(path)).match(ROOT + path);
const pathOf = (url) => decodeURI(url.slice(ROOT.length).replace(/[?#].*/, "")) || "index.html";
const pathsIn = async (name) => (await (await caches.open(name)).keys()).map(({ url }) => pathOf(url));
const earlierEditions = async () => (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CURRENT);
const withNeeds = (path) => (path in EDITION.files ? [path, ...(EDITION.needs[path] ?? [])] : []);

// Keeping files

const arriving = new Map();

function keep(path) {
  if (!arriving.has(path)) {
    const arrival = fetchAndKeep(path).finally(() => arriving.delete(path));
    arriving.set(path, arrival);
  }
  return arriving.get(path);
}

async function fetchAndKeep(path) {
  if (await kept(path)) return;
  // Some hosts add a line to every page, so a page is known by the scripts that it names.
  const isPage = path.endsWith(".html");
  const response = await fetch(ROOT + path, {
    cache: path.startsWith(EDITION.static) ? "default" : "no-cache",
    integrity: isPage ? "" : EDITION.files[path].integrity,
  });
  const content = await response.blob();
  if (!response.ok || (isPage && !(await content.text()).includes(EDITION.static))) {
    throw new Error(`${path} is not from this edition.`);
  }
  const headers = { "Content-Type": response.headers.get("Content-Type") };
  await (await cacheFor(path)).put(ROOT + path, new Response(content, { headers }));
}

/** A few at a time, to leave room on the line for what the reader is waiting for. */
async function keepAll(paths) {
  const waiting = [...new Set(paths)];
  const work = async () => {
    while (waiting.length) await keep(waiting.shift());
  };
  await Promise.all([work(), work(), work()]);
}

const wantWhole = async () => (await caches.open(CURRENT)).put(ROOT + WHOLE, new Response());

// Changing edition

/** A new edition takes over only when it has its own copy of all that the old one kept. */
async function install() {
  const before = (await Promise.all((await earlierEditions()).map(pathsIn))).flat();
  await keepAll(before.includes(WHOLE) ? EVERYTHING : [...SHELL, ...before.flatMap(withNeeds)]);
  if (before.includes(WHOLE)) await wantWhole();
  await self.skipWaiting();
}

/** Delete what earlier editions left, unless another window is open and may still be showing one. */
async function sweep() {
  const windows = await self.clients.matchAll();
  if (windows.length > 1 || self.registration.installing || self.registration.waiting) return;
  // The first release kept Python in a cache named after its script.
  for (const name of [...(await earlierEditions()), `${ROOT}_static/live/downloads.js`]) await caches.delete(name);
  for (const path of await pathsIn(PYTHON)) {
    if (!(path in EDITION.files) && path !== EDITION.snapshot) await (await cacheFor(path)).delete(ROOT + path);
  }
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// Answering requests

/** An address that holds a fingerprint means the same in every edition, so any kept copy will do. */
async function fingerprinted(request, path) {
  const copy = () => caches.match(ROOT + path).catch(() => undefined);
  const ready = await copy();
  if (ready) return ready;
  // Python's worker counts the bytes of its own downloads, and keeps them itself.
  const forUsToKeep = path in EDITION.files && request.cache !== "no-store";
  await (forUsToKeep ? keep(path) : arriving.get(path))?.catch(() => undefined);
  return (await copy()) ?? fetch(request);
}

/** The newest copy of anything else, or ours if the network is down or slow. */
async function newest(request, path) {
  const isPage = request.mode === "navigate";
  const fresh = isPage ? fetch(request.url, { cache: "no-cache", redirect: "manual" }) : fetch(request);
  const spare = await kept(path.replace(/^_static\//, EDITION.static)).catch(() => undefined);
  if (!spare) return isPage ? fresh.catch(notKept) : fresh;
  const late = new Promise((done) => setTimeout(done, PATIENCE));
  const response = await Promise.race([fresh, late]).catch(() => undefined);
  return response && response.status < 500 ? response : spare;
}

function notKept() {
  const page = `<!DOCTYPE html><html lang="en-US"><meta charset="utf-8"><title>No connection</title>
    <meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
    <link rel="icon" href="${ROOT}${EDITION.static}logo.svg">
    <main style="max-width: 30em; margin: 4em auto; padding: 1em; font: 1.2em/1.5 system-ui"><h1>No connection</h1>
    <p>This page is not on your device yet. Go back to one that you have visited, or try again when you are online.
    <p>To have every page next time, press “Save the whole book” under the contents.</main>`;
  return new Response(page, { headers: { "Content-Type": "text/html" } });
}

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(ROOT)) return;
  const path = pathOf(request.url);
  if (/^(python\/|_static-)/.test(path)) return event.respondWith(fingerprinted(request, path));
  const response = newest(request, path);
  event.respondWith(response);
  if (path in EDITION.files) event.waitUntil(response.then(() => keep(path)).catch(() => undefined));
});

// What live/offline.js may ask

const REQUESTS = {
  async keepPage({ url, script, withPython }) {
    const path = pathOf(url);
    if (!script.startsWith(ROOT + EDITION.static)) throw new Error("The page is from another edition.");
    await sweep();
    const needs = withNeeds(path.endsWith("/") ? `${path}index.html` : path);
    await keepAll(withPython ? needs : needs.slice(0, 1));
  },
  /** The size of each file that is not kept yet. */
  async missing() {
    const have = new Set([...(await pathsIn(CURRENT)), ...(await pathsIn(PYTHON))]);
    return EVERYTHING.filter((path) => !have.has(path)).map((path) => [path, EDITION.files[path].size]);
  },
  keep,
  wantWhole,
};

self.addEventListener("message", (event) => {
  const [name, detail] = event.data;
  const reply = (message) => event.ports[0].postMessage(message);
  event.waitUntil(
    REQUESTS[name](detail).then(
      (value) => reply({ value }),
      (error) => reply({ error: error.name }),
    ),
  );
});
