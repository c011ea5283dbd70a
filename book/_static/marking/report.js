// @ts-check
// Python's report on a class, with the controls by which a teacher answers its queries.

import { button, make } from "../lib/dom.js";
import { saveFile } from "../lib/save.js";

/**
 * @typedef {{ what: string, label: string, column: number, better: number }} Use Positions count from 1; 0 is none.
 * @typedef {{ source: string, where: string, headings: string[], uses: Use[] }} Layout
 * @typedef {{ where: string, given: string, offered: string[] }} Held
 * @typedef {{ html?: string, csv?: string, rounded?: boolean, layouts?: Layout[], held?: Held[] }} Report
 * @typedef {{ columns: Record<string, number>, versions: Record<string, string>, rounding: string }} Decisions
 * @typedef {(change: Partial<Decisions>) => void} Decide
 */

const ROUNDING = { ask: "List them for me", accept: "Count them all right", reject: "Count them all wrong" };

/** @type {() => Decisions} */
export const undecided = () => ({ columns: {}, versions: {}, rounding: "ask" });

/** @type {(output: HTMLElement, report: Report, decided: Decisions, decide: Decide) => void} */
export function showReport(output, { html = "", csv, rounded, layouts = [], held = [] }, decided, decide) {
  output.innerHTML = html;
  for (const table of output.querySelectorAll("table")) {
    const box = make("div", { className: "table-box" });
    table.replaceWith(box);
    box.append(table);
  }
  // The totals that are held back come first in the report, and their second cell says where each is.
  const doubts = held.length > 0 ? output.firstElementChild : null;
  for (const row of doubts?.querySelector("tbody")?.rows ?? []) {
    const where = row.cells[1].textContent;
    const layout = layouts.find((each) => each.where === where);
    const versions = held.find((each) => each.where === where)?.offered ?? [];
    const offers = versions.map((version) =>
      button(`Grade as ${version}`, () => decide({ versions: { ...decided.versions, [where]: version } })),
    );
    row.cells[2].append(make("div", { className: "offers" }, layout ? columnOffers(layout, decided, decide) : offers));
  }
  const controls = make(
    "div",
    {},
    keepAll(held, decided, decide),
    undoing(decided, decide),
    rounded && rounding(decided, decide),
    layouts.map((layout) => columnChooser(layout, decided, decide)),
  );
  if (doubts) doubts.after(controls);
  else output.prepend(controls);
  // Excel needs the mark at the start to show accents.
  const download = () => output.ariaBusy !== "true" && saveFile("grades.csv", `\ufeff${csv}`, "text/csv");
  if (csv) output.prepend(make("p", {}, button("Download the gradebook", download)));
}

/** @type {(layout: Layout, decided: Decisions, decide: Decide) => HTMLElement[]} */
function columnOffers({ uses }, { columns }, decide) {
  /** @param {"better" | "column"} which */
  const choose = (which) => () => {
    const chosen = uses.filter((use) => use.better).map((use) => [use.what, use[which]]);
    decide({ columns: { ...columns, ...Object.fromEntries(chosen) } });
  };
  return [button("Use the columns that fit", choose("better")), button("Keep them as they are", choose("column"))];
}

/**
 * For a class whose named sheets were handed out at random, where every row is in doubt.
 * @type {(held: Held[], decided: Decisions, decide: Decide) => HTMLElement | false}
 */
function keepAll(held, { versions }, decide) {
  const known = held.filter(({ given, offered }) => offered.includes(given));
  const kept = Object.fromEntries(known.map(({ where, given }) => [where, given]));
  const keep = () => decide({ versions: { ...versions, ...kept } });
  return known.length > 2 && make("p", {}, button(`Grade these ${known.length} as the versions they gave`, keep));
}

/** @type {(decided: Decisions, decide: Decide) => HTMLElement} */
function undoing({ columns, versions }, decide) {
  /** @type {(words: string, change: Partial<Decisions>) => HTMLElement} */
  const item = (words, change) =>
    make(
      "li",
      {},
      make("span", {}, words),
      button("Undo", () => decide(change), { "aria-label": `Undo: ${words}` }),
    );
  const items = Object.entries(versions).map(([where, version]) => {
    const { [where]: _, ...others } = versions;
    return item(`Graded ${where} as ${version}`, { versions: others });
  });
  if (Object.keys(columns).length > 0) items.push(item("Columns chosen by you", { columns: {} }));
  return make("ul", { "aria-label": "Your decisions", hidden: items.length === 0 }, items);
}

/** @type {(decided: Decisions, decide: Decide) => HTMLElement} */
function rounding(decided, decide) {
  const label = "Answers that are right, but rounded too far";
  const options = Object.entries(ROUNDING);
  const select = chooser("rounding", label, options, decided.rounding, (rounding) => decide({ rounding }));
  return make("div", { className: "choices wide" }, select);
}

/** @type {(layout: Layout, decided: Decisions, decide: Decide) => HTMLElement} */
function columnChooser({ source, headings, uses }, { columns }, decide) {
  const named = headings.map((heading, place) => `${place + 1}: ${heading.slice(0, 40) || "no heading"}`);
  const options = ["No column", ...named].map((words, position) => [String(position), words]);
  const selects = uses.map(({ what, label, column }) =>
    chooser(what, label, options, String(column), (chosen) =>
      decide({ columns: { ...columns, [what]: Number(chosen) } }),
    ),
  );
  const legend = make("legend", {}, `Which column holds what${source && ` in ${source}`}`);
  return make("fieldset", {}, legend, make("div", { className: "choices" }, selects));
}

/** @type {(name: string, label: string, options: string[][], now: string, choose: (value: string) => void) => HTMLElement} */
function chooser(name, label, options, now, choose) {
  const select = make(
    "select",
    { name, onchange: () => choose(select.value) },
    options.map(([value, words]) => make("option", { value, defaultSelected: value === now }, words)),
  );
  return make("label", {}, label, select);
}
