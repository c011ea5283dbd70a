// Everyone's card: the standings and the log, or boxes for totals that were kept on paper.

import { make } from "../lib/dom.js";
import { corrections } from "./corrections.js";
import * as nights from "./nights.js";
import { box, die, digits, doubts, heading, mainTap, nameForm, note, plural, subheading, table } from "./parts.js";

const COUNTS = { wins: "Won", losses: "Lost", buncos: "Buncos", minis: "Minis", points: "Points" };

export function cardsScreen(app, night) {
  const { id, view } = night;
  const kept = Object.keys(COUNTS).filter((count, place) => place < 3 || view.cards.some((card) => card[count]));
  const rows = view.cards.map((card) => [card.name, ...kept.map((count) => card[count])]);
  const entry = (round) => {
    const buncos = round.buncos.length ? `Buncos: ${round.buncos.join(", ")}` : "No Buncos";
    const words = box("", make("b", {}, round.name), note(round.winners.length ? buncos : "Struck out"));
    return make(
      "a",
      { href: `#night/${id}/round/${round.number}`, className: "entry" },
      die(round.target),
      words,
      "Correct",
    );
  };
  return [
    heading("Standings"),
    note(`${view.title}, after ${view.log.length} of ${plural(view.rounds, "round")}`),
    doubts(view),
    table("Standings", ["Player", ...kept.map((count) => COUNTS[count])], rows),
    corrections(app, night),
    view.log.length > 0 && subheading("Rounds"),
    view.log.map(entry).reverse(),
  ];
}

export function totalsScreen(app, night) {
  const { id, view, drafts } = night;
  const asTyped = (name) => {
    const card = view.onPaper && view.cards.find((each) => each.name === name);
    const isFilled = card && Object.keys(COUNTS).some((count) => card[count]);
    return isFilled ? Object.fromEntries(Object.keys(COUNTS).map((count) => [count, String(card[count])])) : {};
  };
  const cardsIn = ({ totals }) => view.names.map((name, place) => totals?.[place] ?? asTyped(name));
  const cards = cardsIn(drafts);
  const row = (name, place) => {
    const cell = ([count, words]) => {
      const set = (text) =>
        nights.edit(
          id,
          "totals",
          cards,
          (draft) => (draft[place] = { ...(draft[place] ?? cards[place]), [count]: text }),
        );
      return make(
        "label",
        {},
        make("small", {}, words),
        digits(`${count}-${place}`, `${words}: ${name}`, cards[place][count], set),
      );
    };
    return box("totals", subheading(name), Object.entries(COUNTS).map(cell));
  };
  const undoable = view.onPaper && "Changed the totals";
  const send = () =>
    app.ask(id, { do: "totals", cards: cardsIn(nights.get(id).drafts), undoable, clears: "totals" }, "prizes");
  return [
    heading("Final totals"),
    note(
      `Copy each card. Leave Lost empty for those who played all ${view.rounds} rounds, and skip what you did not keep.`,
    ),
    doubts(view),
    view.names.map(row),
    subheading("Someone is missing"),
    nameForm("Add them", (name) => app.ask(id, { do: "join", name })),
    corrections(app, night),
    box("dock", mainTap("Work out the prizes", send)),
  ];
}
