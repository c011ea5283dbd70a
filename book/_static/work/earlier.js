// @ts-check
// Work used to be kept under one name for a whole host. Each edition on that host now takes a copy of it.

import { Store } from "../lib/store.js";

const shared = new Store("bunco-work/");
// For each edition's address, the time of the latest record that it has taken.
const taken = new Store("bunco-work-taken/");

/** @type {(store: Store, edition: string) => void} Bring in what is new since this edition last looked. */
export function takeEarlierWork(store, edition) {
  const since = taken.text(edition);
  const timeIn = (/** @type {Store} */ where, /** @type {string} */ id) => String(where.read(id)?.at ?? "");
  const fresh = shared.ids().filter((id) => since === undefined || timeIn(shared, id) > since);
  for (const id of fresh) {
    if (timeIn(shared, id) >= timeIn(store, id)) store.write(id, shared.text(id) ?? "");
  }
  // If there was no room for the copies, the next page tries again.
  if (fresh.length && !store.unkept.size)
    taken.write(
      edition,
      fresh
        .map((id) => timeIn(shared, id))
        .sort()
        .at(-1) ?? "",
    );
}

export const clearEarlierWork = () => shared.clear();
