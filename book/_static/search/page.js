// The search page: results for the address's ?q=, and then for whatever is typed.

import { make } from "../lib/dom.js";
import { searcher } from "./rank.js";
import { stem, stems, WORD, words } from "./words.js";

const MOST = 30;
// Characters. A match further than this into its section may not be on the screen with the heading.
const NEAR = 400;
const EXCERPT = 220;

/** The paragraph that holds most of the terms, and the words in it that match. */
function bestParagraph({ text, terms }) {
  const held = (paragraph) => new Set(stems(paragraph).filter((word) => terms.includes(word))).size;
  const paragraph = text.split("\n").reduce((best, next) => (held(next) > held(best) ? next : best));
  return { paragraph, matches: [...paragraph.matchAll(WORD)].filter(([word]) => terms.includes(stem(word))) };
}

function excerpt({ paragraph, matches }) {
  const first = matches[0]?.index ?? 0;
  const start = first < EXCERPT / 2 ? 0 : paragraph.indexOf(" ", first - EXCERPT / 3) + 1;
  const end = `${paragraph} `.indexOf(" ", Math.min(start + EXCERPT, paragraph.length));
  const parts = [start ? "…" : ""];
  let done = start;
  for (const { 0: word, index } of matches.filter(({ index }) => index >= start && index < end)) {
    parts.push(paragraph.slice(done, index), make("mark", {}, word));
    done = index + word.length;
  }
  return make("p", {}, ...parts, paragraph.slice(done, end), end < paragraph.length ? "…" : "");
}

/** The section's address, which also names the paragraph if that is far down and the browser can go there. */
function addressOf({ id, text }, { paragraph, matches }) {
  if (!document.fragmentDirective || !matches.length || text.indexOf(paragraph) < NEAR) return id;
  const opening = paragraph.match(/^(\S+ ?){1,5}/)[0].trim();
  return `${id}${id.includes("#") ? "" : "#"}:~:text=${encodeURIComponent(opening).replaceAll("-", "%2D")}`;
}

function item(result) {
  const best = bestParagraph(result);
  const page = result.page === result.heading ? "" : make("small", {}, result.page.replace(`${result.heading} · `, ""));
  return make("li", {}, page, make("a", { href: addressOf(result, best) }, result.heading), excerpt(best));
}

export async function enliven(element) {
  const box = element.querySelector("input");
  const status = element.querySelector("[role=status]");
  box.value = new URLSearchParams(location.search).get("q") ?? "";
  status.textContent = "Searching…";
  let search;
  try {
    search = searcher(await (await fetch(new URL("../runtime/sections.json", import.meta.url))).json());
  } catch {
    status.textContent = "The search could not be loaded. Reload the page to try again.";
    return;
  }

  function show() {
    const query = box.value.trim();
    const results = search(query);
    element.querySelector("ol").replaceChildren(...results.slice(0, MOST).map(item));
    const count = results.length === 1 ? "One section has" : `${results.length || "No"} sections have`;
    const shown = results.length > MOST ? ` Here are the best ${MOST}.` : "";
    const asTyped = words(query).join(" ");
    const { spelling = asTyped } = results[0] ?? {};
    const found = spelling === asTyped ? `${count} “${query}”.` : `Nothing has “${query}”. ${count} “${spelling}”.`;
    status.textContent = query ? found + shown : "";
  }

  let typing;
  box.addEventListener("input", () => {
    clearTimeout(typing);
    typing = setTimeout(() => {
      history.replaceState(null, "", `?${new URLSearchParams({ q: box.value })}`);
      show();
    }, 200);
  });
  show();
}
