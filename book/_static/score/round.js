// A round: who sits where, and the taps that say what happened. It also corrects an earlier round.

import { button, make } from "../lib/dom.js";
import { draftOf, people, tapsIn } from "./drafts.js";
import * as nights from "./nights.js";
import { box, die, digits, fold, heading, link, mainTap, nameOf, note, plural, subheading, times } from "./parts.js";
import { waitingMoves } from "./seats.js";

export function roundScreen(app, night, number) {
  const { view } = night;
  const round = number ? view.log[number - 1] : view.next;
  if (!round || (!number && view.finished)) return app.instead(`night/${night.id}/prizes`);
  const draft = night.drafts[round.number] ?? draftOf(round);
  const keep = (change) => nights.edit(night.id, round.number, draftOf(round), change);
  const change = (how) => app.drawAfter(() => keep(how));
  const sheet = { round, draft, keep, change };
  const left = times(draft.winners, null);

  function send() {
    const { winners, buncos, minis, points, last_bunco, moves } = nights.get(night.id).drafts[round.number] ?? draft;
    const result = { winners, buncos, minis, points, last_bunco: buncos.includes(last_bunco) ? last_bunco : null };
    const action = { round: round.number, result, clears: round.number };
    if (number)
      app.ask(night.id, { ...action, do: "correct", undoable: `Corrected ${round.name.toLowerCase()}` }, "cards");
    else app.ask(night.id, { ...action, do: "record", moves });
    scrollTo(0, 0);
  }

  const forget = app.drawAfter(() => nights.update(night.id, ({ drafts }) => delete drafts[number]));
  const isLast = round.number === view.rounds;
  const isStruck = number > 0 && !round.winners.length;
  const correction = isStruck ? "Put this round back" : "Save the correction";
  const onward = number ? correction : isLast ? "Finish the night" : "Next round";
  const hasGhost = round.seats.flat(2).includes(null);
  return [
    box(
      "target",
      die(round.target),
      box(
        "",
        heading(number ? `Correct ${round.name.toLowerCase()}` : `Roll for ${round.target}s`),
        note(
          number
            ? `${isStruck ? "Struck out. " : ""}Seats stay as they were.`
            : `${round.name} · ${isLast ? "the last" : `${view.rounds - round.number} more to play`}`,
        ),
      ),
      !number && link("Seats", `#night/${night.id}/seats`, "button"),
    ),
    round.seats.map((_, table) => tableCard(sheet, table)),
    rolled(sheet, "buncos", "Bunco"),
    !number && waitingMoves(app, night),
    note(
      "Tap each winning pair, and + for each Bunco. The dot rolls first.",
      hasGhost && (view.ghostToPartner ? " For a ghost’s Bunco, tap its partner." : " A ghost’s Bunco goes to nobody."),
    ),
    extras(sheet),
    number > 0 && !isStruck && night.drafts[number] && box("row", button("Forget these changes", forget)),
    undo(app, night, number),
    !number && finishEarly(app, night),
    box(
      "dock",
      mainTap(left ? `Who won? ${plural(left, "table")} to go` : onward, send, {
        disabled: left > 0,
        "data-id": "send",
      }),
    ),
  ];
}

function tableCard(sheet, table) {
  const { round, draft, change } = sheet;
  const pairs = round.seats[table].map((pair, side) => {
    const names = pair.map((player, place) => {
      const first = side + place === 0 && make("span", { className: "first", title: "Rolls first" });
      return make("span", { className: player === null ? "ghost" : "" }, first, nameOf(player), " ");
    });
    const won = draft.winners[table] === side;
    const choose = change((told) => (told.winners[table] = side));
    return box(
      won ? "pair won" : "pair",
      button(names, choose, {
        className: "names",
        "aria-pressed": won,
        "aria-description": "Winning pair",
        "data-id": `won-${table}-${side}`,
      }),
      pair.map((player) => (player === null ? make("span") : plus(sheet, "buncos", "Bunco", player))),
    );
  });
  return make(
    "div",
    { className: "table", role: "group", "aria-label": round.tables[table] },
    subheading(round.tables[table]),
    pairs,
  );
}

function plus({ draft, change }, list, noun, player) {
  const count = times(draft[list], player);
  return button(
    [make("b", {}, count || "+"), " ", make("small", {}, noun)],
    change((told) => told[list].push(player)),
    {
      className: count ? "plus some" : "plus",
      "aria-label": `${count || "+"} ${noun} for ${player}`,
      "data-id": `${list}-${player}`,
    },
  );
}

/** What has been tapped, as chips that take it back. */
function rolled({ draft, change }, list, noun) {
  const chips = draft[list].map((player, place) =>
    button(
      `${noun}: ${player} ×`,
      change((told) => told[list].splice(place, 1)),
      { "aria-description": "Take it back" },
    ),
  );
  return chips.length > 0 && box("chips", chips);
}

function extras(sheet) {
  const { round, draft, keep, change } = sheet;
  const rollers = [...new Set(draft.buncos)];
  const last = (player) =>
    button(
      player,
      change((told) => (told.last_bunco = told.last_bunco === player ? null : player)),
      {
        "aria-pressed": draft.last_bunco === player,
        "data-id": `last-${player}`,
      },
    );
  const line = (pair, table, side) => {
    const set = (text) => keep((told) => (told.points[table][side] = text));
    const names = pair.map(nameOf).join(" and ");
    return make(
      "label",
      { className: "line" },
      names,
      digits(`points-${table}-${side}`, `Points for ${names}`, draft.points[table][side], set),
    );
  };
  return fold(
    "extras",
    "Points, minis and the last Bunco",
    rollers.length > 1 && [subheading("Who rolled the last Bunco?"), box("chips", rollers.map(last))],
    subheading("Points"),
    round.seats.map((pairs, table) => pairs.map((pair, side) => line(pair, table, side))),
    subheading("Minis"),
    box(
      "two",
      people(round.seats).map((player) => box("line", make("span", {}, player), plus(sheet, "minis", "Mini", player))),
    ),
    rolled(sheet, "minis", "Mini"),
  );
}

function undo(app, { id, view }, number) {
  const round = view.log[(number || view.log.length) - 1];
  if (!round) return false;
  const isLatest = round.number === view.log.length;
  const undoable = `${isLatest ? "Undid" : "Struck out"} ${round.name.toLowerCase()}`;
  const ask = () =>
    app.ask(id, { do: "undo", round: round.number, of: view.log.length, undoable }, isLatest ? "round" : "cards");
  const words = isLatest ? `Undo ${round.name.toLowerCase()}` : "Strike this round out";
  return [
    box("row", round.winners.length + isLatest > 0 && button(words, ask, { "data-id": "undo" })),
    number > 0 &&
      note(
        isLatest
          ? "Undo goes back to these seats, and works out the next ones again."
          : "A round that is struck out counts for nothing until you put it back.",
      ),
  ];
}

export function finishEarly(app, { id, view, drafts }) {
  if (view.finished || !view.log.length) return false;
  const finish = () => app.ask(id, { do: "finish" }, "prizes");
  return [
    box("row", button(`Finish early, after ${plural(view.log.length, "round")}`, finish)),
    tapsIn(drafts[view.next.number]) > 0 && note(`To count ${view.next.name.toLowerCase()} too, tap Next round first.`),
  ];
}
