// Puts first the section that teaches what was asked for, and after it those that mention it.

import MiniSearch from "../bundles/minisearch.js";
import { nearest } from "./spelling.js";
import { asksForFormula, compounds, keywords, stem, stems, words } from "./words.js";

const BOOST = { teaches: 6, heading: 4, stressed: 3, page: 1, text: 1 };

/** Some sections are there to explain, and others list or practice what is explained elsewhere. */
function standing({ id, heading }) {
  if (/^(Exercise|Step \d)/.test(heading)) return 0.4;
  if (id.endsWith("#summary")) return 0.6;
  if (id.startsWith("notebooks/")) return 1;
  return /^book\/(api|formulas.html#(?!standard-normal-table)|glossary|index|lessons|teachers)/.test(id) ? 0.3 : 0.7;
}

// "55.6" may find "55.6%", and "simul" "simulation", but "21" is not the start of "216".
const prefix = (word) => word.length > 3;

/** Text in a form that can be compared with other text, or looked for in it. */
const phrase = (text) => ` ${keywords(text).join(" ")} `;

/** The glossary heads an entry with all its names: "Mutually exclusive, or disjoint". */
const namesIn = (entry) => entry.split(", or ");

/** A function from a query to its results: each a section, with the `terms` found in it and the `spelling` used. */
export function searcher(sections) {
  const index = new MiniSearch({
    fields: Object.keys(BOOST),
    stringifyField: (value) => [value].flat().join("\n"),
    tokenize: (text, field) => (field === "text" ? stems(text) : [...stems(text), ...compounds(stems(text))]),
    searchOptions: { boost: BOOST, combineWith: "AND", tokenize: (word) => [word], weights: { prefix: 0.2 } },
  });
  index.addAll(sections);
  const byAddress = new Map(sections.map((section) => [section.id, section]));
  const entries = sections.flatMap(({ teaches }) => teaches);
  const synonyms = entries.map((entry) => namesIn(entry).map(phrase));
  const termWords = new Set(words(entries.join(" ")));
  let allWords;

  /** The word itself if the book has it, or else the nearest that it does have: a term's, if it can be. */
  function corrected(word) {
    if (/\d/.test(word) || index.search(stem(word), { prefix }).length) return word;
    allWords ??= new Set([...termWords, ...sections.flatMap(({ heading, text }) => words(`${heading} ${text}`))]);
    return nearest(word, allWords) ?? word;
  }

  /** The phrase, and the phrase with a term in it called by each of its other names. */
  function wordings(asked) {
    const others = synonyms.flatMap((names) => {
      const used = names.filter((name) => asked.includes(name)).sort((a, b) => b.length - a.length)[0];
      return used ? names.map((name) => asked.replace(used, name)) : [];
    });
    return new Set([asked, ...others]);
  }

  /** The sections that have every word of a phrase. */
  function holding(asked) {
    const wanted = asked.trim().split(" ");
    const either = { combineWith: "OR", queries: [{ combineWith: "AND", queries: wanted }, wanted.join("")] };
    const found = index.search(either, { prefix });
    const pageOf = (id) => id.split("#")[0];
    const isAsked = (name) => phrase(name).replaceAll(" ", "") === wanted.join("");
    return found.map(({ id, score, terms }) => {
      const section = byAddress.get(id);
      const taught = section.teaches.flatMap(namesIn).some(isAsked);
      const named = taught ? 6 : isAsked(section.heading) ? 3 : section.stressed.some(isAsked) ? 2 : 1;
      section.phrase ??= phrase(`${section.heading} ${section.text}`);
      // A page that keeps coming back to something is likely to be the one that is about it.
      const company = found.filter((other) => pageOf(other.id) === pageOf(id)).length;
      const weight = standing(section) * named * (taught || section.phrase.includes(asked) ? 2 : 1) * company ** 0.3;
      return { ...section, terms, score: score * weight };
    });
  }

  function ranked(phrases, spelling) {
    const best = new Map();
    for (const result of phrases.flatMap(holding).sort((first, second) => second.score - first.score)) {
      if (!best.has(result.id)) best.set(result.id, { ...result, spelling });
    }
    return [...best.values()];
  }

  function search(query) {
    const spelling = words(query).map(corrected).join(" ");
    if (!spelling) return [];
    const asked = phrase(spelling);
    const results = ranked([...wordings(asked)], spelling);
    if (results.length) return results;
    // No section has all of a long question, so look for the terms in it.
    const terms = [...new Set(synonyms.flat())].filter((name) => asked.includes(name));
    const longest = terms.sort((a, b) => b.length - a.length)[0];
    return longest ? ranked([...wordings(longest)], longest.trim()) : [];
  }

  return (query) => {
    const results = search(query);
    // Straight after the section that explains a formula comes its place on the formula sheet.
    const onSheet = results.findIndex(({ id }) => id.startsWith("book/formulas"));
    if (onSheet > 1 && asksForFormula(query)) results.splice(1, 0, ...results.splice(onSheet, 1));
    return results;
  };
}
