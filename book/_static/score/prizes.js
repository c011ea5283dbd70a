// The end of the night: prizes, roll-offs, the pot, a summary, and how unusual it all was.

import { button, make } from "../lib/dom.js";
import * as club from "./club.js";
import { copySaver, csvSaver } from "./files.js";
import { PRIZES } from "./from-python.js";
import * as nights from "./nights.js";
import {
  box,
  chapter,
  digits,
  doubts,
  field,
  fold,
  heading,
  mainTap,
  note,
  progress,
  subheading,
  typed,
} from "./parts.js";
import { finishEarly } from "./round.js";

const CHAPTERS = {
  buncos: ["How Buncos add up", "10-ties"],
  ties: ["Why ties are so common", "10-ties"],
  wins: ["Why somebody always shines", "11-champion"],
};

export function prizesScreen(app, night) {
  const { view } = night;
  const begun = view.finished || view.log.length > 0;
  return [
    heading(view.finished ? "Prizes" : "Prizes, so far"),
    note(
      view.finished
        ? `${view.title} · ${progress(night)}`
        : "These count toward the season once the night is finished.",
    ),
    doubts(view),
    begun && view.awards.map((award) => awardCard(app, night, award)),
    finishEarly(app, night),
    view.ended &&
      box(
        "row",
        button("Keep playing", () => app.ask(night.id, { do: "resume" }, "round")),
      ),
    settings(app, night),
    begun && [subheading("How unusual was it?"), unusual(app, night)],
    subheading("Pass it on"),
    box(
      "row",
      mainTap("Share the results", () => share(app, view.summary)),
    ),
    fold("summary", "The results as text", make("pre", {}, view.summary)),
    box("row", copySaver(app), csvSaver(app, [night], view.title)),
  ];
}

function awardCard(app, { id }, award) {
  const { prize, rivals, winners, roll_off_due: due } = award;
  const undoable = !due && `Reopened the tie for ${award.title.replace(/^./, (letter) => letter.toLowerCase())}`;
  const settle = (chosen) => () => app.ask(id, { do: "roll_off", prize, winners: chosen, undoable });
  const winner = (name, place) =>
    box("line", make("b", {}, name), award.money[place] && make("b", {}, award.money[place]));
  return make(
    "div",
    { className: due ? "award due" : "award", role: "group", "aria-label": award.title },
    subheading(award.title),
    !due && winners.map(winner),
    note(award.how, due && ` ${award.toSettle ?? ""}`),
    due &&
      box(
        "chips",
        rivals.map((name) => button(name, settle([name]))),
        button("Share it", settle(rivals)),
      ),
    award.rolledOff && box("chips", button("Settle it again", settle([]))),
  );
}

function settings(app, { id, view, drafts }) {
  const values = drafts.prizes ?? view.prizes;
  const set = (name, text) => nights.edit(id, "prizes", values, (draft) => (draft[name] = text));
  const prizeRow = (control) => {
    const share = control.name.replace("prize_", "share_");
    const input = digits(share, `${control.label}: share of the pot`, values[share], (text) => set(share, text));
    return box(
      "row",
      field(control, values, set),
      share in view.prizes && control.options && make("label", { className: "field narrow" }, "Share", input),
    );
  };
  function apply() {
    const settings = nights.get(id).drafts.prizes ?? values;
    if (nights.latest()?.id === id) club.keep(settings);
    app.ask(id, { do: "prizes", settings, clears: "prizes" });
    scrollTo(0, 0);
  }
  return fold(
    "pot",
    view.prizes.pot ? `The pot is ${view.prizes.pot}. Change it, or the prizes` : "Split a pot, or change the prizes",
    make(
      "label",
      { className: "field" },
      "The pot",
      typed("pot", values.pot, (text) => set("pot", text), { placeholder: "$60" }),
    ),
    PRIZES.map(prizeRow),
    note("A prize with twice the share gets twice the money. One that nobody takes is spread over the rest."),
    box("row", mainTap("Apply", apply)),
  );
}

function unusual(app, { book }) {
  const answer = app.answer("score.unusual", book);
  if (!answer.found) return note(answer.problem ?? "Playing your night over and over…");
  const line = ({ about, words }) => make("p", {}, `${words} `, chapter(...CHAPTERS[about]));
  return [answer.found.map(line), note(answer.note)];
}

async function share(app, text) {
  try {
    if (navigator.share) return await navigator.share({ text });
    await navigator.clipboard.writeText(text);
    app.tell("Copied. Paste it into a message.");
  } catch (error) {
    if (error.name === "AbortError") return;
    app.tell("Copy the results from “The results as text”.");
    const summary = document.querySelector("[data-id=summary]");
    summary.open = true;
    summary.scrollIntoView();
  }
}
