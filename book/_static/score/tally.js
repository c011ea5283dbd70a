// A plain tally for one table or a game at home. It only adds up what is tapped, so it needs no Python.

import { button, make } from "../lib/dom.js";
import * as club from "./club.js";
import { box, die, fold, heading, mainTap, note, table, typed } from "./parts.js";
import * as store from "./store.js";

const FACES = 6;
const MOST_SIDES = 8;
const NEW_GAME = "new game";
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

/** The sides with most rounds won, and of those, most points. */
function leaders(scores) {
  const better = (a, b) => a.won - b.won || a.earlier - b.earlier;
  const best = scores.toSorted(better).at(-1);
  return [...scores.keys()].filter((side) => better(scores[side], best) === 0);
}

/** Make a mark, or start a new game. */
function advance(tally, step) {
  const { sides, marks } = tally;
  if (step === NEW_GAME) Object.assign(tally, { marks: [], playsOn: undefined, lastGame: { sides, marks } });
  else marks.push(step);
}

function undo(tally) {
  tally.undone = [...(tally.undone ?? []), tally.marks.pop() ?? NEW_GAME];
  if (tally.undone.at(-1) === NEW_GAME) Object.assign(tally, tally.lastGame, { lastGame: undefined });
  tally.playsOn = undefined;
}

export function tallyScreen(app) {
  const tally = store.get("tally") ?? FRESH();
  const { scores, round } = standing(tally);
  const rules = club.settings();
  const keep = (how) => store.update("tally", how, FRESH());
  const change = (how) => app.drawAfter(() => keep(how));
  const step = (what) =>
    change((kept) => {
      advance(kept, what);
      kept.undone = [];
    });
  const nameOf = (side) => tally.sides[side] || `Player ${side + 1}`;

  function sideCard(score, side) {
    const mark = (words, what, className = "") =>
      button(words, step([side, what]), { className, "data-id": `${side}-${words}` });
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
  const canDrop = lastSide > 1 && ![...tally.marks, ...(tally.undone ?? [])].some(([side]) => side === lastSide);
  const newGame = step(NEW_GAME);
  const redo = change((kept) => kept.undone.length && advance(kept, kept.undone.pop()));
  const redoButton = tally.undone?.length > 0 && button("Redo", redo, { className: "repeats", "data-id": "redo" });
  const isOver = round % FACES === 0 && tally.marks.at(-1)?.[1] === "won" && tally.playsOn !== round;
  const undoButton = button("Undo", change(undo), {
    disabled: !tally.marks.length && !tally.lastGame,
    className: "repeats",
    "data-id": "undo",
  });
  const standings = table(
    isOver ? "The final score" : "The game so far",
    ["Side", "Rounds won", "Points"],
    scores.map((score, side) => [nameOf(side), score.won, score.earlier + score.now]),
  );
  if (isOver) {
    const winners = leaders(scores);
    const names = new Intl.ListFormat("en-US").format(winners.map(nameOf));
    const byPoints = winners.length === 1 && scores.filter(({ won }) => won === scores[winners[0]].won).length > 1;
    const verdict = heading(winners.length > 1 ? `A tie: ${names}` : `Winner: ${names}`);
    return [
      box("target", box("", verdict, note(`After ${round} rounds${byPoints ? ", on points" : ""}`)), undoButton),
      standings,
      redoButton && box("row", redoButton),
      box(
        "row",
        button(
          "Play another set",
          change((kept) => (kept.playsOn = round)),
        ),
        mainTap("New game", newGame),
      ),
    ];
  }
  return [
    box(
      "target",
      die((round % FACES) + 1),
      box(
        "",
        heading(`Roll for ${(round % FACES) + 1}s`),
        note(`Round ${round + 1} of ${round - (round % FACES) + FACES} · first to ${rules.goal}`),
      ),
      undoButton,
    ),
    box("two", scores.map(sideCard)),
    standings,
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
    box("row", redoButton, button("New game", newGame, { disabled: !tally.marks.length })),
  ];
}
