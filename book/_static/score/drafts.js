// @ts-check
// Drafts: what a night's forms hold before Python is told. A round's is under its number, and any
// other form's under its name.

/**
 * @typedef {(string | null)[][][]} Seats For each table, two pairs. A ghost is null.
 * @typedef {{ do: "join" | "leave", name: string }} Move It waits for the round to end.
 * @typedef {object} Draft A round's taps.
 * @property {Seats} seats Who sat where when they were made.
 * @property {(number | null)[]} winners
 * @property {string[]} buncos
 * @property {string[]} minis
 * @property {string[][]} points
 * @property {string | null} last_bunco
 * @property {Move[]} [moves]
 * @typedef {{ number: number, seats: Seats } & Record<string, any>} Round As Python describes it.
 * @typedef {{ names: string[], next: Round, log: Round[] } & Record<string, any>} View
 * @typedef {Record<string, any>} Drafts
 */

/** @type {(round: Round) => Draft} A round as its form holds it. */
export const draftOf = (round) => ({
  seats: round.seats,
  winners: round.seats.map((_, table) => round.winners?.[table] ?? null),
  buncos: round.buncos ?? [],
  minis: round.minis ?? [],
  points: round.seats.map((_, table) => round.points?.[table]?.map(String) ?? ["", ""]),
  last_bunco: round.last_bunco ?? null,
});

/** @type {(draft?: Draft) => number} How many results a round's form holds. */
export function tapsIn(draft) {
  if (!draft) return 0;
  const winners = draft.winners.filter((side) => side !== null);
  return [...winners, ...draft.buncos, ...draft.minis, ...draft.points.flat().filter(Boolean)].length;
}

/** @type {(seats: Seats) => string[]} */
export const people = (seats) => seats.flat(2).filter((player) => player !== null);

/**
 * The same taps for other seats. A table's result stands unless one of its players is now in another pair.
 * @type {(draft: Draft, seats: Seats) => Draft}
 */
function reseated(draft, seats) {
  /** @type {(seats: Seats, name: string) => number} */
  const pairOf = (seats, name) => seats.flat().findIndex((pair) => pair.includes(name));
  /** @type {(name: string) => boolean} */
  const isHere = (name) => pairOf(seats, name) >= 0;
  /** @type {(table: number) => boolean} */
  const stands = (table) =>
    table < draft.seats.length &&
    people([draft.seats[table]]).every((name) => !isHere(name) || pairOf(seats, name) === pairOf(draft.seats, name));
  return {
    ...draft,
    seats,
    winners: seats.map((_, table) => (stands(table) ? draft.winners[table] : null)),
    points: seats.map((_, table) => (stands(table) ? draft.points[table] : ["", ""])),
    buncos: draft.buncos.filter(isHere),
    minis: draft.minis.filter(isHere),
  };
}

/** @type {(draft: Draft, old: string[], names: string[]) => Draft} */
function renamed(draft, old, names) {
  /** @type {(name: any) => any} */
  const corrected = (name) => names[old.indexOf(name)] ?? name;
  return {
    ...draft,
    seats: draft.seats.map((table) => table.map((pair) => pair.map(corrected))),
    buncos: draft.buncos.map(corrected),
    minis: draft.minis.map(corrected),
    last_bunco: corrected(draft.last_bunco),
    moves: draft.moves?.map((move) => ({ ...move, name: corrected(move.name) })),
  };
}

/** @type {(before: Seats, after: Seats) => Move[]} */
function movesBetween(before, after) {
  /** @type {(kind: Move["do"], here: Seats, notHere: Seats) => Move[]} */
  const moves = (kind, here, notHere) =>
    people(here).flatMap((name) => (people(notHere).includes(name) ? [] : [{ do: kind, name }]));
  return [...moves("leave", before, after), ...moves("join", after, before)];
}

/** @type {(drafts: Drafts) => string[]} */
const roundsIn = (drafts) => Object.keys(drafts).filter(Number);

/**
 * Bring the drafts up to date with a change that Python has made. Returns whether taps had to be dropped.
 * @type {(drafts: Drafts, action: Record<string, any>, old: View, view: View) => boolean}
 */
export function follow(drafts, action, old, view) {
  // Drafts from version 1 did not note their seats.
  for (const number of roundsIn(drafts)) drafts[number].seats ??= (old.log[Number(number) - 1] ?? old.next).seats;
  if (action.do === "undo") {
    // The round's result goes back into its form, and later rounds' forms keep theirs.
    const round = old.log[action.round - 1];
    if (round?.winners.length) drafts[action.round] = draftOf(round);
    if (view.log.length < old.log.length) {
      drafts[action.round] ??= draftOf(round);
      drafts[action.round].moves = movesBetween(round.seats, old.next.seats);
    }
  } else {
    delete drafts[action.clears];
  }
  if (action.do === "rename") {
    for (const number of roundsIn(drafts)) drafts[number] = renamed(drafts[number], old.names, view.names);
  }
  const draft = drafts[view.next.number];
  if (!draft) return false;
  drafts[view.next.number] = reseated(draft, view.next.seats);
  return tapsIn(drafts[view.next.number]) < tapsIn(draft);
}

/**
 * The results among a file's drafts: those of rounds, and paper totals. It throws if one is damaged.
 * @type {(drafts: Drafts, view: View) => Drafts}
 */
export function fromFile(drafts, view) {
  /** @type {Drafts} */
  const sound = {};
  for (const number of roundsIn(drafts)) {
    const round = view.log[Number(number) - 1] ?? view.next;
    const { seats = round.seats, winners, buncos, minis, points, last_bunco, moves = [] } = drafts[number];
    const typed = draftOf({ number: 0, seats, winners, buncos, minis, points, last_bunco });
    typed.moves = moves.map((/** @type {Move} */ move) => ({ do: move.do, name: String(move.name) }));
    sound[number] = reseated(typed, Number(number) > view.next.number ? seats : round.seats);
  }
  if (drafts.totals) sound.totals = drafts.totals.map((/** @type {object} */ card) => textIn(card ?? {}));
  return sound;
}

/** @type {(card: object) => Record<string, string>} */
const textIn = (card) => Object.fromEntries(Object.entries(card).map(([count, typed]) => [count, String(typed)]));
