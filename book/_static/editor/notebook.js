// A chapter's code: gives each visible cell its Edit button, and marks the outputs below an edit as outdated.

import { make } from "../lib/dom.js";
import { cells } from "../work/book.js";
import { Cell } from "./cell.js";
import { hashOf } from "./versions.js";

const WHY = {
  editable: "Outdated by an edit. Run this cell to bring it up to date.",
  hidden: "This was made with the book’s code, and does not follow your edit above.",
};

const editable = new Map();
const boxOf = (id) => document.getElementById(`code-${id}`);

const notebook = {
  /** The page's cells as they stand, up to this one, in the form that worker/cells.py takes. */
  upTo(id) {
    return cells.slice(0, cells.findIndex((cell) => cell.id === id) + 1).map((cell) => {
      const { source, held } = editable.get(cell.id) ?? { source: cell.source, held: false };
      return { ...cell, source, held };
    });
  },
  /** Stands for the reader's edits in this cell and above it. With none, it is "". */
  edits(id) {
    const edited = notebook.upTo(id).filter(({ source }, place) => source !== cells[place].source);
    return edited.map(({ id, source }) => hashOf(id + source)).join(" ");
  },
  cell: (id) => editable.get(id),
  changed() {
    for (const { id } of cells) mark(id);
  },
};

export function enliven() {
  for (const cell of cells) {
    if (cell.kind === "visible" || cell.kind === "lab") editable.set(cell.id, new Cell(cell, boxOf(cell.id), notebook));
  }
  for (const cell of editable.values()) cell.restore();
}

function mark(id) {
  const box = boxOf(id);
  if (!box) return;
  const cell = editable.get(id);
  const output = cell ? cell.output : box.querySelector(".cell_output");
  // Explorers and answer boxes owe nothing to the cells above them.
  const outdated =
    !!output && !output.querySelector("form:not([data-sources])") && (cell?.basis ?? "") !== notebook.edits(id);
  box.classList.toggle("outdated", outdated);
  const note = box.querySelector(".why-outdated");
  if (outdated && note?.nextElementSibling === output) return;
  note?.remove();
  if (outdated) output.before(make("p", { className: "why-outdated" }, cell ? WHY.editable : WHY.hidden));
}
