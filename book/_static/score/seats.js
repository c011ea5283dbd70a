// Swapping people, and those who come late or leave early.

import { button, make } from "../lib/dom.js";
import { box, heading, link, nameOf, note, subheading, typed } from "./parts.js";

let picked = null; // A chair, counted through the room.
let latecomer = "";

export function seatsScreen(app, { id, view }) {
  const { seats, tables } = view.next;
  const leaver = seats.flat(2)[picked];

  function ask(action) {
    picked = null;
    app.ask(id, action);
  }

  function pick(chair) {
    if (picked !== null && picked !== chair) return ask({ do: "swap", chairs: [picked, chair] });
    picked = picked === null ? chair : null;
    app.draw();
  }

  function arrive(event) {
    event.preventDefault();
    const name = latecomer.trim();
    latecomer = "";
    document.activeElement.blur();
    if (name) ask({ do: "join", name });
  }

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
  const name = typed("latecomer", latecomer, (text) => (latecomer = text), {
    maxLength: 80,
    placeholder: "Name",
    "aria-label": "The latecomer’s name",
  });
  return [
    heading("Seats"),
    note(
      picked === null
        ? "Tap two people to swap them, or tap one who is leaving."
        : "Now tap the other chair, or this one again.",
    ),
    seats.map(tableCard),
    subheading("Somebody has arrived"),
    make("form", { className: "row", onsubmit: arrive }, name, make("button", {}, "Seat them")),
    note("They take a ghost’s chair. If there is none, a new table opens."),
    box(
      "chips",
      view.away.map((name) => button(`${name} is back`, () => ask({ do: "join", name }))),
    ),
    box(
      "dock",
      leaver
        ? button(`${leaver} is leaving`, () => ask({ do: "leave", name: leaver }))
        : link("Back to the round", `#night/${id}/round`, "button main"),
    ),
  ];
}

addEventListener("hashchange", () => (picked = null));
