// The pieces from which the screens are built. Names reach the page only as text.

import { button, make } from "../lib/dom.js";
import { PIPS } from "./from-python.js";

export const box = (className, ...children) => make("div", { className }, ...children);
export const note = (...words) => make("p", { className: "hint" }, ...words);
export const heading = (words) => make("h2", { tabIndex: -1 }, words);
export const subheading = (words) => make("h3", {}, words);
export const link = (words, href, className = "") => make("a", { href, className }, words);
export const mainTap = (words, onclick, properties = {}) =>
  button(words, onclick, { className: "main", ...properties });

export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const times = (list, item) => list.filter((each) => each === item).length;
export const nameOf = (player) => player ?? "Ghost";

export function progress({ view, paper }) {
  if (view.ended) return `${plural(view.names.length, "player")}, finished after ${plural(view.log.length, "round")}`;
  if (view.finished) return `${plural(view.names.length, "player")}, finished`;
  return paper ? "Totals still to enter" : `${view.log.length} of ${plural(view.rounds, "round")} played`;
}

/** Python's warnings about results that cannot all be true. */
export const doubts = (view) => view.doubts?.map((words) => make("p", { className: "doubt" }, words));

export const fold = (id, words, ...children) =>
  make("details", { "data-id": id }, make("summary", { "data-id": `${id}-summary` }, words), children);

export function die(face) {
  const pips = PIPS[face]?.map(([across, down]) => {
    const pip = make("i");
    pip.style.gridArea = `${down + 2} / ${across + 2}`;
    return pip;
  });
  return make("span", { className: "face", "aria-hidden": true }, pips ?? face);
}

/** A control for one of the club's settings. `set(name, text)` hears of each change. */
export function field({ name, label, options }, values, set) {
  if (!options) {
    const onchange = ({ target }) => set(name, String(target.checked));
    const input = make("input", { type: "checkbox", name, checked: values[name] === "true", onchange });
    return make("label", { className: "tick" }, input, label);
  }
  const choices = options.map(([value, words]) => make("option", { value, selected: value === values[name] }, words));
  const select = make("select", { name, onchange: ({ target }) => set(name, target.value) }, choices);
  return make("label", { className: "field" }, label, select);
}

export function typed(name, value, set, properties = {}) {
  const oninput = ({ target }) => set(target.value);
  return make("input", { type: "text", name, value: value ?? "", autocomplete: "off", oninput, ...properties });
}

export const digits = (name, label, value, set) =>
  typed(name, value, set, { inputMode: "numeric", maxLength: 5, className: "digits", "aria-label": label });

let newcomer = "";

/** A box for a name, and a button that passes it to `add`. */
export function nameForm(words, add) {
  function onsubmit(event) {
    event.preventDefault();
    const name = newcomer.trim();
    newcomer = "";
    document.activeElement.blur();
    if (name) add(name);
  }
  const properties = { maxLength: 80, placeholder: "Name", autocapitalize: "words", "aria-label": "The player’s name" };
  const input = typed("latecomer", newcomer, (text) => (newcomer = text), properties);
  return make("form", { className: "row", onsubmit }, input, make("button", {}, words));
}

export function table(label, head, rows) {
  const row = ([name, ...cells]) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, name),
      cells.map((cell) => make("td", {}, cell)),
    );
  const top = make(
    "tr",
    {},
    head.map((words) => make("th", { scope: "col" }, words)),
  );
  const whole = make("table", {}, make("thead", {}, top), make("tbody", {}, rows.map(row)));
  return make("div", { className: "rows", role: "region", tabIndex: 0, "aria-label": label }, whole);
}

export const chapter = (words, page) => link(words, `../notebooks/${page}.html`);
