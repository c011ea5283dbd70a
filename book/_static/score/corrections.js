// @ts-check
// Putting a night right: its names and date, and going back to how it was before a change.

import { button, make } from "../lib/dom.js";
import * as nights from "./nights.js";
import { box, fold, heading, link, mainTap, note, plural, typed } from "./parts.js";

/**
 * @typedef {import("./app.js").App} App
 * @typedef {import("./saved.js").Night} Night
 * @typedef {{ book: string, drafts: object, words: string, at: number, rounds: number }} Snapshot
 * @typedef {{ title: string, names: string[], everywhere?: boolean }} Form
 */

/** @type {(app: App, night: Night, snapshot: Snapshot) => void} */
function goBack(app, { id }, { book, drafts }) {
  app.ask(id, { do: "restore", book, drafts, undoable: "Went back to an earlier version" }, "round");
}

/** @type {(app: App, night: Night) => unknown} The change just made, if it removed anything. */
export function justDid(app, night) {
  if (!night.justDid) return false;
  const takeBack = button("Take it back", () => goBack(app, night, night.past.at(-1)), { "data-id": "take-back" });
  return box("did", make("span", {}, `${night.justDid}.`), takeBack);
}

/** @type {(app: App, night: Night) => unknown} The ways to correct a night, for the end of a screen. */
export function corrections(app, night) {
  /** @type {Snapshot[]} */
  const past = night.past ?? [];
  /** @param {Snapshot} snapshot */
  function line(snapshot) {
    const time = new Date(snapshot.at).toLocaleString("en-US", { dateStyle: "medium", timeStyle: "short" });
    const rounds = snapshot.rounds > 0 && `, with ${plural(snapshot.rounds, "round")} played`;
    return box(
      "entry",
      box("", make("b", {}, snapshot.words), note(time, rounds)),
      button("Go back", () => goBack(app, night, snapshot), { "aria-label": `Go back to before: ${snapshot.words}` }),
    );
  }
  const how = note(
    "“Go back” returns the whole night to how it was just before that change. You can take that back too.",
  );
  return [
    box("row", link("Correct names or the date", `#night/${night.id}/names`, "button")),
    past.length > 0 && fold("past", "Take back a change", how, past.map(line).reverse()),
  ];
}

/** @type {(app: App, night: Night) => unknown} */
export function namesScreen(app, { id, view, drafts }) {
  /** @type {Form} */
  const form = drafts.names ?? { title: view.title, names: [...view.names] };
  /** @type {(change: (form: Form) => unknown) => void} */
  const keep = (change) => nights.edit(id, "names", form, change);
  /** @type {Night[]} */
  const others = nights.known().filter((night) => night.view.id !== view.id);

  function save() {
    /** @type {Form} */
    const { title, names: typedNames, everywhere } = nights.get(id).drafts.names ?? form;
    const pairs = view.names.map((name, place) => [name, (typedNames[place] ?? name).trim()]);
    const names = pairs.filter(([old, name]) => old !== name);
    const undoable = "Corrected the names or the date";
    const areDistinct = new Set(pairs.map(([, name]) => name)).size === pairs.length;
    for (const other of everywhere && areDistinct ? others : []) {
      const has = (/** @type {string} */ name) => other.view.names.includes(name);
      const theirs = names.filter(([old, name]) => name && has(old) && !has(name));
      if (theirs.length) nights.ask(other.id, { do: "rename", names: theirs, undoable, clears: "names" });
    }
    app.ask(id, { do: "rename", names, title, undoable, clears: "names" }, "cards");
  }

  /** @type {(name: string, place: number) => HTMLElement} */
  const line = (name, place) => {
    const set = (/** @type {string} */ text) => keep(({ names }) => (names[place] = text));
    const properties = { maxLength: 80, autocapitalize: "words", "aria-label": `New name for ${name}` };
    return box("row", typed(`name-${place}`, form.names[place] ?? name, set, properties));
  };
  const setTitle = (/** @type {string} */ text) => keep((kept) => (kept.title = text));
  const onchange = () => keep((kept) => (kept.everywhere = everywhere.checked));
  const everywhere = make("input", { type: "checkbox", name: "everywhere", checked: !!form.everywhere, onchange });
  return [
    heading("Names and date"),
    make("label", { className: "field" }, "Date", typed("title", form.title, setTitle, { maxLength: 80 })),
    note("The season knows players by name, so spell each one the same way every night."),
    view.names.map(line),
    others.length > 0 && make("label", { className: "tick" }, everywhere, "Correct these names in my other nights too"),
    box("dock", mainTap("Save the corrections", save)),
  ];
}
