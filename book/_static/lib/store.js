// @ts-check
// Text kept in localStorage. Each record has a key of its own, so two tabs never overwrite each other's.

/**
 * The result of an action, or undefined if it fails, as when storage is full or blocked.
 * @type {<T>(action: () => T) => T | undefined}
 */
export function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** The records whose keys start with a prefix. A record's id is the rest of its key. */
export class Store {
  /** @type {Map<string, string>} What the browser would not keep, by id. It lasts as long as the page. */
  unkept = new Map();

  /** @param {string} prefix */
  constructor(prefix) {
    this.prefix = prefix;
  }

  ids(start = "") {
    const keys = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(this.prefix));
    const ids = new Set([...keys.map((key) => key.slice(this.prefix.length)), ...this.unkept.keys()]);
    return [...ids].filter((id) => id.startsWith(start));
  }

  /** @param {string} id */
  text(id) {
    return this.unkept.get(id) ?? attempt(() => localStorage.getItem(this.prefix + id)) ?? undefined;
  }

  /** @type {(id: string) => any} The record parsed as JSON, or undefined if it is missing or damaged. */
  read(id) {
    return attempt(() => JSON.parse(this.text(id) ?? ""));
  }

  /** @type {(id: string, text: string) => void} */
  write(id, text) {
    this.unkept.set(id, text);
    // Room may have been made since an earlier record was refused.
    for (const [waiting, itsText] of this.unkept) {
      attempt(() => {
        localStorage.setItem(this.prefix + waiting, itsText);
        this.unkept.delete(waiting);
      });
    }
  }

  /** @param {string} id */
  erase(id) {
    this.unkept.delete(id);
    attempt(() => localStorage.removeItem(this.prefix + id));
  }

  clear() {
    for (const id of this.ids()) this.erase(id);
  }

  /** @param {() => void} watcher Called when another tab changes a record, or Back wakes this page. */
  watch(watcher) {
    addEventListener("storage", ({ key }) => (key === null || key.startsWith(this.prefix)) && watcher());
    addEventListener("pageshow", ({ persisted }) => persisted && watcher());
  }
}
