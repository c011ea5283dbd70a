// A plain tally for one table or a game at home. It only adds up what is tapped, so it needs no Python.

import { button, make } from "../lib/dom.js";
import * as club from "./club.js";
import { box, die, fold, heading, note, table, typed } from "./parts.js";
import * as store from "./store.js";

const FACES = 6;
const MOST_SIDES = 8;
// A mark is [side, what]: points, "wipeout" or "won".
const FRESH = () => ({ sides: ["Us", "Them"], marks: [] });

function standing({ sides, marks }) {
  const scores = sides.map(() => ({ now: 0, won: 0, earlier: 0 }));
  let round = 0;
  for (const [side, what] of marks) {
    if (what === "won") {
      scores[side].won += 1;
      round += 1;
      for (const score of scores) Object.assign(score, { now: 0, earlier: score.earlier + score.now });
    } else {
      scores[side].now = what === "wipeout" ? 0 : scores[side].now + what;
    }
  }
  return { scores, round };
}

export function tallyScreen(app) {
  const tally = store.get("tally") ?? FRESH();
  const { scores, round } = standing(tally);
  const rules = club.settings();
  const keep = (how) => store.update("tally", how, FRESH());
  const change = (how) => () => {
    keep(how);
    app.draw();
  };
  const nameOf = (side) => tally.sides[side] || `Player ${side + 1}`;

  function sideCard(score, side) {
    const mark = (words, what, className = "") =>
      button(
        words,
        change(({ marks }) => marks.push([side, what])),
        { className, "data-id": `${side}-${words}` },
      );
    return make(
      "div",
      { className: "side", role: "group", "aria-label": nameOf(side) },
      make("h3", {}, nameOf(side)),
      make("output", { className: "now" }, score.now),
      mark("+1", 1, "repeats"),
      mark("+2", 2, "repeats"),
      mark("Mini", Number(rules.mini)),
      mark("Bunco", Number(rules.bunco)),
      rules.wipeout === "true" && mark("Wipeout", "wipeout", "wide"),
      mark("Won the round", "won", score.now >= Number(rules.goal) ? "wide main" : "wide"),
    );
  }

  const rename = (name, side) => {
    const input = typed(`side-${side}`, name, (text) => keep(({ sides }) => (sides[side] = text)), {
      maxLength: 80,
      "aria-label": `Name of side ${side + 1}`,
    });
    input.onchange = () => app.drawSoon();
    return box("row", input);
  };
  const lastSide = tally.sides.length - 1;
  const canDrop = lastSide > 1 && !tally.marks.some(([side]) => side === lastSide);
  const clear = () => confirm("Clear this tally and start a new game?") && change((kept) => (kept.marks = []))();
  return [
    box(
      "target",
      die((round % FACES) + 1),
      box("", heading(`Roll for ${(round % FACES) + 1}s`), note(`Round ${round + 1} · first to ${rules.goal}`)),
      button(
        "Undo",
        change(({ marks }) => marks.pop()),
        { disabled: !tally.marks.length, className: "repeats", "data-id": "undo" },
      ),
    ),
    box("two", scores.map(sideCard)),
    table(
      "The game so far",
      ["Side", "Rounds won", "Points"],
      scores.map((score, side) => [nameOf(side), score.won, score.earlier + score.now]),
    ),
    note("Most rounds won takes the game, and points break a tie. The points and the goal are your club’s."),
    fold(
      "sides",
      "Names, or more players",
      tally.sides.map(rename),
      box(
        "row",
        button(
          "Add a player",
          change(({ sides }) => sides.push("")),
          { disabled: lastSide + 1 === MOST_SIDES, "data-id": "add" },
        ),
        button(
          "Drop the last",
          change(({ sides }) => sides.pop()),
          { disabled: !canDrop },
        ),
      ),
    ),
    box("row", button("New game", clear, { disabled: !tally.marks.length })),
  ];
}
