// Swapping people, and those who come late or leave early.

import { button } from "../lib/dom.js";
import { draftOf, tapsIn } from "./drafts.js";
import * as nights from "./nights.js";
import { box, heading, link, nameForm, nameOf, note, subheading } from "./parts.js";

let picked = null; // A chair, counted through the room.
let chosenToWait = null; // Whether the host has said that comings and goings wait for the next round.

/** The comings and goings that wait for this round to end, as chips that cancel them. */
export function waitingMoves(app, { id, view, drafts }) {
  const chip = (move, place) => {
    const cancel = () => nights.edit(id, view.next.number, draftOf(view.next), ({ moves }) => moves?.splice(place, 1));
    const words = `${move.name} ${move.do === "join" ? "joins" : "leaves"} after this round ×`;
    return button(words, app.drawAfter(cancel), { "aria-description": "Take it back" });
  };
  const moves = drafts[view.next.number]?.moves ?? [];
  return moves.length > 0 && box("chips", moves.map(chip));
}

export function seatsScreen(app, night) {
  const { id, view, drafts } = night;
  if (view.finished) return app.instead(`night/${id}/prizes`);
  const { seats, tables, number } = view.next;
  const draft = drafts[number] ?? draftOf(view.next);
  const leaver = seats.flat(2)[picked];
  // Once the round has a result, those in these seats have played it.
  const waits = chosenToWait ?? tapsIn(draft) > 0;
  const isWaiting = (name) => draft.moves?.some((move) => move.name === name);

  function ask(action) {
    picked = null;
    app.ask(id, action);
  }

  function move(kind, name) {
    const hasRolled = kind === "leave" && [...draft.buncos, ...draft.minis].includes(name);
    const isNow = !waits && !hasRolled;
    picked = null;
    nights.edit(id, number, draft, (kept) => {
      const others = (kept.moves ?? []).filter((move) => move.name !== name || move.do !== kind);
      kept.moves = isNow ? others : [...others, { do: kind, name }];
    });
    if (isNow) {
      const undoable = kind === "leave" ? `${name} left before this round` : `${name} joined for this round`;
      return ask({ do: kind, name, undoable });
    }
    app.tell(
      kind === "leave"
        ? `${name} keeps this round’s result, and then leaves.`
        : `${name} gets a seat after this round.`,
    );
  }

  function pick(chair) {
    if (picked !== null && picked !== chair) return ask({ do: "swap", chairs: [picked, chair] });
    picked = picked === null ? chair : null;
    app.draw();
  }

  const when = (words, value) => {
    const choose = app.drawAfter(() => (chosenToWait = value));
    return button(words, choose, { "aria-pressed": waits === value, "data-id": `waits-${value}` });
  };
  const chairButton = (player, chair) =>
    button(nameOf(player), () => pick(chair), {
      className: player === null ? "ghost" : "",
      "aria-pressed": picked === chair,
      "data-id": `chair-${chair}`,
    });
  const tableCard = (pairs, table) =>
    box(
      "table",
      subheading(tables[table]),
      pairs.map((pair, side) =>
        box(
          "chairs",
          pair.map((player, place) => chairButton(player, 4 * table + 2 * side + place)),
        ),
      ),
    );
  const away = view.away.filter((name) => !isWaiting(name));
  return [
    heading("Seats"),
    note("When does a player leave or join?"),
    box("row", when("Before this round", false), when("After this round", true)),
    note(picked === null ? "Tap two to swap, or one who is leaving." : "Now tap another chair, or this one again."),
    seats.map(tableCard),
    seats.flat().some((pair) => pair.every((player) => player === null)) &&
      note("Two ghosts are partners, so nobody rolls for them. Swap one with a player."),
    waitingMoves(app, night),
    subheading("Someone has arrived"),
    nameForm("Seat them", (name) => move("join", name)),
    note("They take a ghost’s chair, or a new table opens. They also join your club’s list of names."),
    box(
      "chips",
      away.map((name) => button(`${name} is back`, () => move("join", name))),
    ),
    box(
      "dock",
      leaver
        ? button(`${leaver} is leaving`, () => move("leave", leaver))
        : link("Back to the round", `#night/${id}/round`, "button main"),
    ),
  ];
}

addEventListener("hashchange", () => {
  picked = chosenToWait = null;
});
