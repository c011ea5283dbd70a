// What counts as the same word. A figure such as 55.6%, 1/216 or 10,000 is one word.

export const WORD = /\d+(?:[.,/]\d+)*%?|[\p{L}\p{M}]+(?:['’]s?)?/gu;

// One book's "Bayes' rule" is another's "Bayes' theorem". A keyboard has no Greek.
const SAME = new Map(
  Object.entries({ theorem: "rule", law: "rule", principle: "rule", α: "alpha", λ: "lambda", μ: "mu", σ: "sigma" }),
);

/** A word without its case, accents or possessive. */
const bare = (word) =>
  word
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}|['’]s?$|,(?=\d{3})/gu, "");

export const words = (text) => (text.match(WORD) ?? []).map(bare);

/** A bare word without its plural. "Independence" is "independent", and "squared" is "square". */
export function stem(word) {
  const root = bare(word)
    .replace(/(?<=..)ies$/, "y")
    .replace(/(?<=.[^s\d])s$/, "")
    .replace(/(?<=.{5}en)ce$/, "t")
    .replace(/(?<=.{4}e)d$/, "");
  return SAME.get(root) ?? root;
}

export const stems = (text) => (text.match(WORD) ?? []).map(stem);

const SMALL = new Set(stems("a an and are between can do does for how i in is it of the to vs what when why you"));
// These say what the reader wants to know about a term. The section that teaches it need not use them.
const ASKING = new Set(
  stems("calculate compute define definition equation example explain explained find formula meaning use"),
);

/** The stems that are worth looking for. */
export function keywords(text) {
  const all = stems(text);
  const large = all.filter((word) => !SMALL.has(word));
  return [large.filter((word) => !ASKING.has(word)), large].find((kept) => kept.length) ?? all;
}

export const asksForFormula = (text) => stems(text).some((word) => word === "formula" || word === "equation");

/** Each two neighbors run together, since one reader's "score card" is another's "scorecard". */
export const compounds = (list) => list.slice(1).map((word, place) => list[place] + word);
