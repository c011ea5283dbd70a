// The first screen, a new night's form, and the saved nights with their season.

import { button, make } from "../lib/dom.js";
import * as club from "./club.js";
import { exporters, opener } from "./files.js";
import { PRIZES, RULES, SETS } from "./from-python.js";
import * as nights from "./nights.js";
import { box, chapter, field, fold, heading, link, mainTap, note, plural, subheading, table } from "./parts.js";

const started = () => nights.all().filter(({ view }) => view);

function progress({ view, paper }) {
  if (view.finished) return `${plural(view.names.length, "player")}, finished`;
  return paper ? "Totals still to enter" : `${view.log.length} of ${plural(view.rounds, "round")} played`;
}

const choice = (words, hint, href, className = "") =>
  make("a", { href, className: `choice ${className}` }, make("b", {}, words), make("span", {}, hint));

export function homeScreen() {
  const [latest] = started();
  const open = latest && !latest.view.finished;
  return [
    open && choice(`Carry on: ${latest.view.title}`, progress(latest), `#night/${latest.id}/round`, "main"),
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
    const title = new Date().toLocaleDateString("en-GB", { day: "numeric", month: "long", year: "numeric" });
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

export function nightsScreen(app) {
  const counted = started().filter((night) => !night.leftOut);
  const damaged = nights.unreadable();
  return [
    heading("Saved nights"),
    started().map((night) => entry(app, night)),
    note(started().length ? "Ticked nights count towards the season." : "Each night that you start is kept here."),
    damaged > 0 && note(`${plural(damaged, "saved night")} cannot be read, and will be left untouched.`),
    counted.length > 0 && [subheading("The season"), season(app, counted)],
    subheading("Copies"),
    note(
      "A browser clears storage that goes unused: Safari after a week, unless this page is on your Home Screen. Save a copy of what you want to keep.",
    ),
    counted.length > 0 && exporters(app, counted, "bunco season"),
    box("row", opener(app)),
  ];
}

function entry(app, night) {
  const { id, view } = night;
  const onchange = ({ target }) => {
    nights.update(id, (kept) => (kept.leftOut = !target.checked));
    app.draw();
  };
  function remove() {
    if (confirm(`Delete the night of ${view.title}? It cannot be brought back.`)) nights.remove(id);
    app.draw();
  }
  return box(
    "entry",
    make("input", {
      type: "checkbox",
      name: `counts-${id}`,
      checked: !night.leftOut,
      onchange,
      "aria-label": `Count ${view.title} in the season`,
    }),
    box("", link(view.title || "A night", `#night/${id}/round`), note(progress(night))),
    button("Delete", remove, { "aria-label": `Delete ${view.title}` }),
  );
}

function season(app, counted) {
  const answer = app.answer("score.season", counted.map(({ book }) => book).reverse());
  if (!answer.standings) return note(answer.problem ?? "Adding it up…");
  const beside = (count, luck) => [make("b", {}, count), make("small", {}, luck)];
  const row = (each) => [
    each.name,
    each.nights,
    beside(each.wins, each.usual_wins.join(" to ")),
    beside(each.buncos, each.fair_buncos.toFixed(1)),
    each.prizes,
  ];
  return [
    table("The season", ["Player", "Nights", "Won", "Buncos", "Prizes"], answer.standings.map(row)),
    note("The small figures are luck’s: the wins that it gives 19 players in 20, and an even share of the Buncos."),
    make("p", {}, `${answer.verdict} `, chapter("Is the champion any good?", "11-champion")),
  ];
}
