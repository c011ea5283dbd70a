// @ts-check
// Corrects a slip in spelling to the nearest word in the book.

/**
 * How many letters must be added, dropped, changed or swapped with a neighbor to turn one word into another.
 * @type {(from: string, to: string) => number}
 */
function slips(from, to) {
  // fewest[i][j] is the answer for the first i letters of one and the first j letters of the other.
  const fewest = [Array.from({ length: to.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= from.length; i++) {
    fewest.push([i]);
    for (let j = 1; j <= to.length; j++) {
      const changed = fewest[i - 1][j - 1] + (from[i - 1] === to[j - 1] ? 0 : 1);
      const swapped = from[i - 1] === to[j - 2] && from[i - 2] === to[j - 1] ? fewest[i - 2][j - 2] + 1 : changed;
      fewest[i][j] = Math.min(fewest[i - 1][j] + 1, fewest[i][j - 1] + 1, changed, swapped);
    }
  }
  return fewest[from.length][to.length];
}

/**
 * The word in `vocabulary` that is fewest slips away, and of those the earliest.
 * A word of four letters or more may have one slip, and one of eight or more may have two.
 * @type {(word: string, vocabulary: Iterable<string>) => string | undefined}
 */
export function nearest(word, vocabulary) {
  let allowed = Math.min(2, Math.floor(word.length / 4));
  let best;
  for (const candidate of vocabulary) {
    if (Math.abs(candidate.length - word.length) > allowed) continue;
    const distance = slips(word, candidate);
    if (distance <= allowed) [best, allowed] = [candidate, distance - 1];
  }
  return best;
}
