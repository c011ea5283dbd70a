// Nights to and from files.

import { button, make } from "../lib/dom.js";
import { saveFile } from "../lib/save.js";
import { python } from "../live/python.js";
import * as nights from "./nights.js";
import { box, plural } from "./parts.js";

const TYPES = { json: "application/json", csv: "text/csv" };

export function exporters(app, chosen, name) {
  async function save(kind) {
    app.tell("Making the file…");
    const books = chosen.map(({ book }) => book).reverse();
    const text = await python.call("score.export", books, kind).catch((error) => app.tell(error.message));
    if (!text) return;
    const download = `${name.replace(/[^\p{L}\d]+/gu, "-")}.${kind}`;
    saveFile(download, text, TYPES[kind]);
    app.tell(`Saved as ${download}.`);
  }
  return box(
    "row",
    button("Save a copy", () => save("json")),
    button("Save as CSV", () => save("csv")),
  );
}

export function opener(app) {
  async function onchange({ target }) {
    const [file] = target.files;
    if (!file) return;
    app.tell("Reading the file…");
    try {
      const { added, known } = await nights.open(file);
      app.tell(
        `Added ${plural(added, "night")}.${known ? ` ${known} ${known > 1 ? "were" : "was"} here already.` : ""}`,
      );
    } catch (error) {
      app.tell(`${file.name}: ${error.message.replace(/\.$/, "")}. Nothing here has changed.`);
    }
    target.value = "";
  }
  const input = make("input", { type: "file", name: "file", accept: ".json,application/json", onchange });
  return make("label", { className: "button file" }, "Open a saved copy", input);
}
