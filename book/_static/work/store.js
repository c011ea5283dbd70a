// The reader's work, kept on their device. docs/workbench.md describes the records.

import { Store } from "../lib/store.js";
import { clearEarlierWork, takeEarlierWork } from "./earlier.js";

// The version of the records in storage. The file has its own.
const VERSION = 1;
// The site's address, since two editions on one host share the browser's storage.
const EDITION = new URL("../..", import.meta.url).pathname;
// Every version's records, so that a newer edition's can be saved to a file or cleared.
const store = new Store(`bunco-work@${EDITION}#`);
takeEarlierWork(store, EDITION);

/** Each kind of record, and the fields that it must hold as text. */
export const KINDS = {
  answers: ["typed"],
  guesses: ["typed"],
  cells: ["source"],
  labs: [],
  programs: ["source"],
  places: [],
  games: [],
  skills: [],
  sets: [],
  reader: ["name"],
};

/** The field that a kind of record must hold as a list. */
const LISTS = { skills: "results", sets: "questions" };

const watchers = [];

const keyOf = (kind, id) => `${VERSION}/${kind}/${id}`;

export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
export const isRecord = (kind, value) =>
  isObject(value) &&
  KINDS[kind].every((f) => typeof value[f] === "string") &&
  (!Object.hasOwn(LISTS, kind) || Array.isArray(value[LISTS[kind]]));

function parse(key) {
  const [, version, kind, id] = key.match(/^(\d+)\/(\w+)\/(.*)$/s) ?? [];
  const record = store.read(key);
  const readable = version === String(VERSION) && Object.hasOwn(KINDS, kind) && isRecord(kind, record);
  return { kind, id, record: readable ? record : undefined };
}

export const get = (kind, id) => parse(keyOf(kind, id)).record;

/** Every record of a kind, as [id, record]. */
export function all(kind) {
  const found = store.ids(keyOf(kind, ""));
  return found.sort().flatMap((key) => {
    const { id, record } = parse(key);
    return record ? [[id, record]] : [];
  });
}

const write = (key, record) => store.write(key, JSON.stringify(record));

export function put(kind, id, record) {
  write(keyOf(kind, id), { ...record, at: new Date().toISOString() });
  announce(keyOf(kind, id));
}

export function remove(kind, id) {
  store.erase(keyOf(kind, id));
  announce(keyOf(kind, id));
}

/** Take in records from elsewhere, each as [kind, id, record]. */
export function adopt(entries) {
  for (const [kind, id, record] of entries) write(keyOf(kind, id), record);
  announce();
}

export function clear() {
  store.clear();
  clearEarlierWork();
  announce();
}

/** The kinds of which some record will be lost when this page closes. */
export const unkeptKinds = () => [...new Set([...store.unkept.keys()].map((key) => parse(key).kind))];

/** What storage holds that is damaged, or from a newer edition, as [key, text]. It is left as it is. */
export const unreadable = () =>
  store.ids().flatMap((key) => (parse(key).record ? [] : [[store.prefix + key, store.text(key)]]));

/** Call `watcher(record)` when another tab, an opened file or Clear changes a record. */
export function watch(kind, id, watcher) {
  watchers.push((changed) => changed(keyOf(kind, id)) && watcher(get(kind, id)));
}

/** Call `watcher()` now, and after any change from anywhere. */
export function watchAll(watcher) {
  watchers.push(() => watcher());
  watcher();
}

// Changes are found by comparing, since a page that Back wakes has slept through the events.
const snapshot = () => new Map(store.ids().map((key) => [key, store.text(key)]));
let known = snapshot();

/** Tell the watchers. The script that made a change, at `ownKey`, needs no telling. */
function announce(ownKey) {
  const [before, now] = [known, snapshot()];
  known = now;
  const changed = (key) => key !== ownKey && before.get(key) !== now.get(key);
  for (const watcher of watchers) watcher(changed);
}

store.watch(announce);
