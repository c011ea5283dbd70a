// @ts-check
// The saved nights: copies of them, their season, and clearing the device.

import { button, make } from "../lib/dom.js";
import { copySaver, csvSaver, opener } from "./files.js";
import * as nights from "./nights.js";
import { box, chapter, fold, heading, link, note, plural, progress, subheading, table } from "./parts.js";
import * as store from "./store.js";

/**
 * @typedef {import("./app.js").App} App
 * @typedef {{ id: string, book: string, view: import("./drafts.js").View, paper: boolean } & Record<string, any>} Night
 */

/** @type {(night: Night) => string} */
const titleOf = ({ view }) => view.title || "A night";

/** @param {App} app */
export function savedScreen(app) {
  /** @type {Night[][]} */
  const [started, known, counted] = [nights.all().filter(({ view }) => view), nights.known(), nights.counted()];
  const damaged = nights.unreadable();
  /** @param {Night} night */
  const line = (night) => {
    const counts = night.view.id ? counted.some(({ id }) => id === night.id) : !night.leftOut;
    return entry(app, night, counts, nights.versionsOf(night, known).length > 1);
  };
  return [
    heading("Saved nights"),
    box("row", copySaver(app), opener(app)),
    note(
      "A copy holds every night and your club’s names and rules. Keep one, because browsers clear storage that goes unused.",
    ),
    started.map(line),
    note(started.length ? "Checked nights count toward the season." : "Each night that you start is kept here."),
    damaged > 0 && note(`${plural(damaged, "saved night")} cannot be read, and will be left untouched.`),
    deletedNights(app),
    counted.length > 0 && [subheading("The season"), season(app, counted)],
    subheading("This device"),
    box(
      "row",
      button("Clear this device", () => clear(app)),
      button("Your work in the book", () => app.openBookWork()),
    ),
  ];
}

/** @type {(app: App, night: Night, isDeleted: boolean) => void} */
function setDeleted(app, night, isDeleted) {
  nights.update(night.id, (/** @type {Night} */ kept) => (kept.deleted = isDeleted));
  if (!isDeleted) return app.tell(`${titleOf(night)} is back.`);
  const takeBack = button("Take it back", () => setDeleted(app, night, false));
  app.tell(`Deleted ${titleOf(night)}.`, takeBack);
}

/** @type {(app: App, night: Night, counts: boolean, hasVersions: boolean) => HTMLElement} */
function entry(app, night, counts, hasVersions) {
  const title = titleOf(night);
  const onchange = app.drawAfter(() => nights.count(night, !counts));
  const label = `Count ${title} in the season`;
  const source = night.fromCopy ? "Version from a copy" : "This device’s version";
  return box(
    "entry",
    make("input", { type: "checkbox", name: `counts-${night.id}`, checked: counts, onchange, "aria-label": label }),
    box("", link(title, `#night/${night.id}/round`), note(hasVersions && `${source}. `, progress(night))),
    button("Delete", () => setDeleted(app, night, true), { "aria-label": `Delete ${title}` }),
  );
}

/** @param {App} app */
function deletedNights(app) {
  /** @type {Night[]} */
  const deleted = nights.deleted();
  function erase() {
    if (!confirm(`Erase ${plural(deleted.length, "deleted night")} for good? This cannot be taken back.`)) return;
    for (const { id } of deleted) nights.remove(id);
    app.tell("Erased.");
  }
  /** @param {Night} night */
  const line = (night) =>
    box(
      "entry",
      box("", make("b", {}, titleOf(night)), note(progress(night))),
      button("Bring back", () => setDeleted(app, night, false), { "aria-label": `Bring back ${titleOf(night)}` }),
    );
  const rest = [deleted.map(line), box("row", button("Erase them for good", erase))];
  return deleted.length > 0 && fold("deleted", plural(deleted.length, "deleted night"), rest);
}

/** @param {App} app */
function clear(app) {
  const question =
    "Remove every night, your club’s names and rules, and the Us and Them tally from this device? Save a copy first if you may want them.";
  if (!confirm(question)) return;
  const putBack = store.clear();
  const takeBack = button("Take it back", () => {
    putBack();
    app.tell("Everything is back.");
  });
  app.tell("Cleared. This device holds no nights and no names. If that was a slip, take it back now.", takeBack);
}

/** @type {(app: App, counted: Night[]) => unknown} */
function season(app, counted) {
  const answer = app.answer("score.season", counted.map(({ book }) => book).reverse());
  if (!answer.standings) return note(answer.problem ?? "Adding it up…");
  /** @type {(count: number, luck: string) => HTMLElement[]} */
  const beside = (count, luck) => [make("b", {}, count), make("small", {}, luck)];
  /** @param {Record<string, any>} each */
  const row = (each) => [
    each.name,
    each.nights,
    beside(each.wins, each.usual_wins.join(" to ")),
    beside(each.buncos, each.fair_buncos.toFixed(1)),
    each.prizes,
  ];
  return [
    table("The season", ["Player", "Nights", "Won", "Buncos", "Prizes"], answer.standings.map(row)),
    note(
      "The small figures show what luck alone gives: the range of wins for 19 players in 20, and an even share of the Buncos. A prize counts once its night is finished and any tie is settled.",
    ),
    make("p", {}, `${answer.verdict} `, chapter("Is the champion any good?", "11-champion")),
    box("row", csvSaver(app, counted, "season")),
  ];
}
