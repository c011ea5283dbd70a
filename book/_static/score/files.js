// Copies of all that the device holds, and spreadsheets of nights.

import { button, make } from "../lib/dom.js";
import { saveFile } from "../lib/save.js";
import { python } from "../live/python.js";
import * as club from "./club.js";
import { fromFile, tapsIn } from "./drafts.js";
import * as nights from "./nights.js";
import { plural } from "./parts.js";

const LARGEST = 20e6;

const oldestFirst = (chosen) => chosen.toReversed();
const fileName = (words, kind) => `${words.replace(/[^\p{L}\d]+/gu, "-")}.${kind}`;

/** A button that makes a file with `save`, which returns what to tell the host. */
function saver(app, words, save) {
  return button(words, async () => {
    app.tell("Making the file…");
    await nights.resume();
    app.tell(await save().catch((error) => `Nothing was saved. ${error.message}`));
  });
}

export const copySaver = (app) =>
  saver(app, "Save a copy", async () => {
    const counted = nights.counted().map(({ id }) => id);
    const held = oldestFirst(nights.known()).map(({ id, book, drafts, paper, view }) => ({
      book,
      counted: counted.includes(id),
      // A form for totals, even an empty one, is what shows that a night is kept on paper.
      drafts: paper && !view.onPaper ? { totals: [], ...drafts } : drafts,
    }));
    const text = await python.call("score.save_copy", JSON.stringify({ nights: held, club: club.entered() }));
    const name = fileName(`bunco ${new Date().toLocaleDateString("en-US", { dateStyle: "medium" })}`, "json");
    saveFile(name, text, "application/json");
    const damaged = nights.unreadable();
    const lacking = damaged ? ` It lacks ${plural(damaged, "night")} that cannot be read.` : "";
    return `Saved ${plural(held.length, "night")} and your club as ${name}.${lacking}`;
  });

export const csvSaver = (app, chosen, title) =>
  saver(app, "Save as CSV", async () => {
    const books = oldestFirst(chosen).map(({ book }) => book);
    const name = fileName(`bunco ${title}`, "csv");
    saveFile(name, await python.call("score.as_csv", books), "text/csv");
    return `Saved ${plural(chosen.length, "night")} as ${name}.`;
  });

export function opener(app) {
  async function onchange({ target }) {
    const [file] = target.files;
    if (!file) return;
    app.tell("Reading the file…");
    let copy;
    try {
      copy = await read(file);
    } catch (error) {
      return app.tell(`${file.name}: ${error.message.replace(/\.$/, "")}. Nothing here has changed.`);
    }
    for (const [place, night] of copy.nights.entries()) take(night, Date.now() + place);
    await nights.resume();
    offerClub(app, copy.club, account(copy.nights));
  }
  const input = make("input", { type: "file", name: "file", accept: ".json,application/json", onchange });
  return make("label", { className: "button file" }, "Open a saved copy", input);
}

/** A file's club and its nights, each with `ours`: the record here that it was compared with. */
async function read(file) {
  if (file.size > LARGEST) throw new Error("This file is too large to be a scorebook");
  await nights.resume();
  const here = nights.known();
  const books = here.map(({ book }) => book);
  const copy = JSON.parse(await python.call("score.open_copy", await file.arrayBuffer(), books));
  try {
    for (const night of copy.nights) {
      Object.assign(night, { ours: here[night.place], drafts: fromFile(night.drafts, night.view) });
    }
  } catch {
    throw new Error("this scorebook is damaged: the taps of an unfinished round cannot be read");
  }
  return copy;
}

/** Our drafts, and the copy's for any form that is empty here. */
function filledIn(ours, theirs) {
  const isEmpty = ([form]) => (Number(form) ? !tapsIn(ours[form]) : !ours[form]?.length);
  return { ...ours, ...Object.fromEntries(Object.entries(theirs).filter(isEmpty)) };
}

function take(night, made) {
  const { is, ours, book, view, drafts, counted } = night;
  if (is === "later") {
    // Taps that were made here stay, in rounds for which the copy has no result.
    const isOpen = ([form]) => Number(form) && !view.log[form - 1]?.winners.length;
    const taps = Object.fromEntries(Object.entries(ours.drafts).filter(isOpen));
    nights.ask(ours.id, { do: "restore", book, drafts: filledIn(taps, drafts), undoable: "Updated from a copy" });
  } else if (is === "same") {
    nights.update(ours.id, (kept) => (kept.drafts = filledIn(kept.drafts, drafts)));
  } else if (is !== "earlier") {
    const isLeftOutHere = is === "different" && !nights.versionsOf(night, nights.counted()).length;
    nights.add({
      book,
      view,
      drafts,
      made,
      paper: !!drafts.totals,
      leftOut: !counted || isLeftOutHere,
      fromCopy: true,
    });
  }
}

/** What became of a copy's nights. */
function account(found) {
  const those = (...kinds) => found.filter(({ is }) => kinds.includes(is));
  const [added, known] = [those("new").length, those("same", "earlier").length];
  return [
    `Added ${plural(added, "night")}.`,
    known && `${known} ${known > 1 ? "were" : "was"} here already.`,
    ...those("later").map(({ view }) => `${view.title || "A night"} had more in the copy, and is now up to date.`),
    ...those("different").map(
      ({ view, where }) =>
        `The copy of ${view.title || "a night"} differs from yours in ${where}. Both are kept below, and only the checked one counts.`,
    ),
  ]
    .filter(Boolean)
    .join(" ");
}

/** A copy's club fills an empty device. It replaces another club only if the host says so. */
function offerClub(app, theirs, said) {
  const ours = club.entered();
  if (!Object.keys(theirs).length || !club.differs(theirs)) return app.tell(said);
  if (!club.differs({})) {
    club.replace(theirs);
    return app.tell(`${said} The club’s names and rules are here too.`);
  }
  const goBack = () => {
    club.replace(ours);
    app.tell("Your own club is back.");
  };
  const adopt = () => {
    club.replace(theirs);
    app.tell("The club now has the copy’s names and rules.", button("Take it back", goBack));
  };
  app.tell(`${said} The copy’s club has other names or rules than yours.`, button("Use the copy’s club", adopt));
}
