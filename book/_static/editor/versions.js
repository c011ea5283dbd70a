// @ts-check
// Code that a button has replaced. Each version is saved until the reader brings it back, so no click loses any.

import { button, make } from "../lib/dom.js";
import * as work from "../work/store.js";

/** @typedef {{ source: string, fromFile?: boolean, at?: string }} Version */

/** @param {string} text A short name for a text: its 32-bit FNV-1a hash, and its length. */
export function hashOf(text) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `${(hash >>> 0).toString(36)}-${text.length}`;
}

export class Versions {
  #start;
  #shown = "";

  /** Brings back the latest version. */
  latest;
  /** Lists the others. */
  older = make("details", { className: "versions", hidden: true });

  /**
   * @param {string} owner The id of the cell's record, or the playground's.
   * @param {string} label
   * @param {(version: Version) => void} restore Puts a version in the editor, setting aside what is there.
   */
  constructor(owner, label, restore) {
    this.#start = `${owner}@`;
    this.latest = button(label, undefined, { hidden: true });
    work.watchAll(() => this.#show(restore));
  }

  /** @param {Version} version */
  setAside({ source, fromFile }) {
    if (source.trim()) work.put("programs", this.#start + hashOf(source), { source, fromFile });
  }

  /** @param {(version: Version) => void} restore */
  #show(restore) {
    const all = /** @type {[string, Version][]} */ (work.all("programs"))
      .filter(([id]) => id.startsWith(this.#start))
      .sort(([, a], [, b]) => String(b.at).localeCompare(String(a.at)));
    if (JSON.stringify(all) === this.#shown) return;
    this.#shown = JSON.stringify(all);
    /** @param {[string, Version]} entry */
    const bringBack = ([id, version]) => {
      work.remove("programs", id);
      restore(version);
    };
    const [newest, ...rest] = all;
    this.latest.hidden = !newest;
    this.latest.onclick = () => bringBack(newest);
    this.older.hidden = !rest.length;
    this.older.replaceChildren(
      make("summary", {}, `Your older versions (${rest.length})`),
      ...rest.flatMap((entry) => [make("pre", {}, entry[1].source), button("Bring this back", () => bringBack(entry))]),
    );
  }
}
