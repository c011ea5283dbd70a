// The first screen, and a new night's form.

import { make } from "../lib/dom.js";
import * as club from "./club.js";
import { PRIZES, RULES, SETS } from "./from-python.js";
import * as nights from "./nights.js";
import { box, field, fold, heading, mainTap, note, progress } from "./parts.js";

const choice = (words, hint, href, className = "") =>
  make("a", { href, className: `choice ${className}` }, make("b", {}, words), make("span", {}, hint));

export function homeScreen() {
  const latest = nights.latest();
  const open = latest?.view && !latest.view.finished;
  return [
    open && choice(`Continue: ${latest.view.title}`, progress(latest), `#night/${latest.id}/round`, "main"),
    choice("Start a night", "Seats, wins, Buncos and prizes for the whole room", "#new", open ? "" : "main"),
    choice("Enter final totals", "You kept paper cards, and want the prizes worked out", "#new/paper"),
    choice("Us and Them", "A plain tally for one table, or a game at home", "#tally"),
    choice("Saved nights", "The season’s standings, and copies to keep", "#nights"),
  ];
}

export function newScreen(app, paper) {
  const values = club.settings();
  const set = (name, text) => club.keep({ [name]: text });
  const fields = (controls) => controls.map((control) => field(control, values, set));
  function start() {
    document.activeElement.blur();
    const title = new Date().toLocaleDateString("en-US", { dateStyle: "long" });
    const seed = crypto.getRandomValues(new Uint32Array(1))[0];
    for (const refused of nights.all()) if (!refused.view && refused.problem) nights.remove(refused.id);
    const id = nights.add({ paper: !!paper, queue: [{ do: "start", club: club.settings(), title, seed }] });
    navigator.storage?.persist?.();
    app.instead(`night/${id}/round`);
  }
  const oninput = ({ target }) => set("names", target.value);
  return [
    heading("Who is playing?"),
    make(
      "label",
      { className: "field" },
      "Names, one on each line",
      make("textarea", {
        name: "names",
        rows: 8,
        value: values.names,
        autocapitalize: "words",
        spellcheck: false,
        oninput,
      }),
    ),
    note("Ghosts fill any empty seats. Names stay on this device."),
    fields(SETS),
    fold("rules", "Your club’s rules", fields(RULES)),
    fold("prizes", "Prizes and tie-breaks", fields(PRIZES)),
    box("dock", mainTap(paper ? "Enter the totals" : "Draw the seats", start)),
  ];
}
