// What the host has entered, kept on the device. docs/scorebook.md describes the records.
//
// localStorage takes each tap at once and is shared between tabs, but a browser may take a minute to
// put it on disk. So each record is also copied to IndexedDB, which is told to write it straight away.

import { attempt, Store } from "../lib/store.js";

const records = new Store("bunco-host/1/");
const watchers = [];

export function get(id) {
  const record = records.read(id);
  return Number.isInteger(record?.revision) ? record : undefined;
}

export const ids = (start) => records.ids(start);

/** Let `change` alter a record as it is now, whatever another tab did a moment ago. */
export function update(id, change, fresh = {}) {
  const record = get(id) ?? { revision: 0, ...fresh };
  change(record);
  record.revision += 1;
  write(id, JSON.stringify(record));
}

function write(id, text) {
  records.write(id, text);
  copy((copies) => copies.put(text, id));
}

export function remove(id) {
  records.erase(id);
  copy((copies) => copies.delete(id));
}

/** Remove every record. Returns a function that puts them back, for as long as this page is open. */
export function clear() {
  const gone = records.ids().map((id) => [id, records.text(id)]);
  records.clear();
  copy((copies) => copies.clear());
  return () => {
    for (const [id, text] of gone) write(id, text);
  };
}

/** Whether something will be lost when this page closes. */
export const failing = () => records.unkept.size > 0;

/** Call `watcher()` when records may have been changed from elsewhere. */
export function watch(watcher) {
  watchers.push(watcher);
}

function announce() {
  for (const watcher of watchers) watcher();
}

const database = new Promise((resolve) => {
  const opening = indexedDB.open("bunco-host", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("copies");
  opening.onsuccess = () => resolve(opening.result);
  opening.onerror = () => resolve();
}).catch(() => undefined);

async function copy(action) {
  const opened = await database;
  attempt(() => action(opened.transaction("copies", "readwrite", { durability: "strict" }).objectStore("copies")));
}

// After a crash, the copies may be ahead.
copy((copies) => {
  copies.openCursor().onsuccess = ({ target: { result: cursor } }) => {
    if (!cursor) return;
    if (attempt(() => JSON.parse(cursor.value).revision) > (get(cursor.key)?.revision ?? 0)) {
      records.write(cursor.key, cursor.value);
      announce();
    }
    cursor.continue();
  };
});

records.watch(announce);
