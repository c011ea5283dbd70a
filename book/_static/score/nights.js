// Saved nights. A request is saved before Python sees it, so none is lost while Python starts.

import { python } from "../live/python.js";
import * as club from "./club.js";
import { follow } from "./drafts.js";
import * as store from "./store.js";

const SNAPSHOTS = 50; // For each night.
const RESEATED = "Some taps were cleared, because the seats changed";

const key = (id) => `night/${id}`;
const working = new Map();
// Nights stored by version 1 that Python has refused to read.
const refused = new Set();
let changed = () => {};

/** Call `watcher()` when Python has answered. */
export function watch(watcher) {
  changed = watcher;
}

export function get(id) {
  const night = store.get(key(id));
  return Array.isArray(night?.queue) && night.drafts ? { ...night, id } : undefined;
}

const ids = () => store.ids("night/").map((id) => id.slice(key("").length));

/** The day that a night's title names, or else the day on which it was added. */
function dayOf({ view, made }) {
  const named = /\b\d{4}\b/.test(view?.title) && Date.parse(view.title);
  return new Date(named || made).setHours(0, 0, 0, 0);
}

function stored() {
  const nights = ids().map(get);
  return nights.filter(Boolean).sort((a, b) => dayOf(b) - dayOf(a) || b.made - a.made);
}

/** Every night that can be read, the newest first. */
export const all = () => stored().filter((night) => !night.deleted);
export const deleted = () => stored().filter((night) => night.deleted);

/** Those that Python has read, and so have an identity. */
export const known = () => all().filter(({ view }) => view?.id);

/** How many are damaged. They are left as they are. */
export const unreadable = () => ids().length - stored().length + all().filter(({ id }) => refused.has(id)).length;

/** The records in `among` that are versions of one night, including this one. */
export const versionsOf = (night, among = known()) => among.filter(({ view }) => view.id === night.view?.id);

/** The season's nights. Of a night's versions just one counts: that with most results, or else the first here. */
export function counted() {
  const checked = known().filter((night) => !night.leftOut);
  const fullestFirst = (a, b) => b.view.progress - a.view.progress || a.made - b.made;
  return checked.filter((night) => night === versionsOf(night, checked).sort(fullestFirst)[0]);
}

/** Put this version of a night in the season, or leave the night out. */
export function count(night, counts) {
  for (const { id } of [night, ...versionsOf(night)]) update(id, (kept) => (kept.leftOut = !counts || id !== night.id));
}

/** The newest night, in the version that counts. */
export function latest() {
  const [newest] = all();
  return newest && (versionsOf(newest, counted())[0] ?? newest);
}

export const update = (id, change) => get(id) && store.update(key(id), change);
export const remove = (id) => store.remove(key(id));

/** Change what has been entered in a form but not yet sent. It starts as `blank`. */
export function edit(id, form, blank, change) {
  update(id, (night) => {
    night.drafts[form] ??= blank;
    change(night.drafts[form]);
    night.edited = form;
  });
}

export function add(fields) {
  const id = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
  store.update(key(id), (night) => Object.assign(night, { made: Date.now(), queue: [], drafts: {} }, fields));
  work(id);
  return id;
}

/**
 * Ask for a change. Once it is made, the draft named in `action.clears` goes. If `action.undoable`
 * describes it, a snapshot of the night is kept first.
 */
export function ask(id, action) {
  update(id, (night) => {
    night.queue.push(action);
    night.problem = "";
  });
  work(id);
}

/** Have Python do all that is waiting for a night. */
function work(id) {
  const hasWork = () => nextAction(id, get(id));
  async function finish() {
    while (hasWork() && (await step(id))) changed();
    working.delete(id);
    changed();
  }
  if (!working.has(id) && hasWork()) working.set(id, finish());
  return working.get(id);
}

/** The promise of every night being up to date, or of Python having failed. */
export const resume = () => Promise.all(stored().map(({ id }) => work(id)));

function nextAction(id, { queue = [], view } = {}) {
  const isVersion1 = view && !view.id && !refused.has(id);
  return queue[0] ?? (isVersion1 ? { do: "upgrade" } : undefined);
}

/** Do the next thing, and say whether Python answered. If two tabs try, they get the same answer and one keeps it. */
async function step(id) {
  const before = get(id);
  const action = nextAction(id, before);
  const request = JSON.stringify(action);
  let answer;
  try {
    answer = JSON.parse(await python.call("score.act", before.book ?? "", request, club.settings().names));
  } catch (error) {
    if (["PythonLost", "ConnectionError"].includes(error.name)) return false; // It stays in the queue.
    answer = { problem: error.message };
  }
  const { book, view, problem, roster } = answer;
  update(id, (night) => {
    if (night.book !== before.book || JSON.stringify(nextAction(id, night)) !== request) return;
    night.queue.shift();
    if (problem && action.do === "upgrade") refused.add(id);
    if (!problem && night.view && action.do !== "upgrade") note(night, action, view);
    Object.assign(night, problem ? { problem } : { book, view });
  });
  if (action.do === "start" && view) club.keep({ players: String(view.names.length) });
  if (roster) club.keep({ names: roster.join("\n"), players: String(Math.max(4, roster.length)) });
  return true;
}

/** Bring a record's drafts up to date with a change, and keep a snapshot if the change removes anything. */
function note(night, action, view) {
  const snapshot = { book: night.book, drafts: structuredClone(night.drafts), rounds: night.view.log.length };
  // Going back should show the old values, and not the form that replaced them.
  if (action.undoable) delete snapshot.drafts[action.clears];
  if (action.do === "restore") {
    // Taps made since, in the round that is being played, are no part of what is taken back.
    const { number } = view.next;
    const since = night.edited === number && night.view.next.number === number && night.drafts[number];
    night.drafts = { ...action.drafts, ...(since && { [number]: since }) };
  }
  const dropped = follow(night.drafts, action, night.view, view);
  night.justDid = [action.undoable, dropped && RESEATED].filter(Boolean).join(". ");
  night.edited = null;
  if (night.justDid) {
    night.past = [...(night.past ?? []), { ...snapshot, words: night.justDid, at: Date.now() }].slice(-SNAPSHOTS);
  }
}
