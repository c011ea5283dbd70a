// Gathers the site's pages into whole-book.html, with hints and solutions moved to the back.

import { make } from "./_static/lib/dom.js";

const FRONT_PAGE = new URL("book/index.html", location);
const SCREEN_ONLY = ".playground, .practice, [data-script^='score/'], [data-script^='marking/']";
const answers = document.querySelector("#answers");

const load = (element) =>
  new Promise((onload, onerror) => document.head.prepend(Object.assign(element, { onload, onerror })));
const read = async (url) => new DOMParser().parseFromString(await (await fetch(url)).text(), "text/html");
const target = (link, base) => new URL(link.getAttribute("href"), base);
const pageNumber = () => make("span", { className: "page" });

/** An id that is unique in the whole book, from a page's address and an id within it. */
const idOf = (url, id = url.hash.slice(1)) =>
  [url.pathname.match(/([^/]*?)(\.\w+)?$/)[1], id].filter(Boolean).join("--");

export async function gather() {
  const front = await read(FRONT_PAGE);
  document.title = document.querySelector(".cover .title").textContent = front.title;
  for (const sheet of [...front.querySelectorAll("link[rel=stylesheet]")].reverse()) {
    await load(make("link", { rel: "stylesheet", href: target(sheet, FRONT_PAGE) }));
  }

  const contents = document.querySelector("#contents-page");
  contents.append(...front.querySelectorAll(".book-contents :is(ul, .caption)"));
  for (const fold of contents.querySelectorAll("summary")) {
    fold.replaceWith(make("p", { className: "caption" }, fold.textContent));
  }
  for (const link of contents.querySelectorAll("a")) {
    const url = target(link, FRONT_PAGE);
    const article = (await read(url)).querySelector("article");
    if (article.querySelector(SCREEN_ONLY)) {
      link.parentElement.remove();
      continue;
    }
    answers.before(article);
    adopt(article, url);
    moveAnswers(article);
    article.querySelectorAll(".controls").forEach(listSettings);
    link.href = `#${article.id}`;
    link.append(pageNumber());
  }
  contents.append(make("ul", {}, make("li", {}, make("a", { href: "#answers" }, "Hints and solutions", pageNumber()))));

  // A download, or a page left out, is of no use on paper.
  for (const link of document.querySelectorAll("a[href^='#'], a[download]")) {
    if (!document.getElementById(link.hash.slice(1))) link.replaceWith(...link.childNodes);
  }
  await fitToPaper();
}

const titleOf = (article) => article.querySelector("h1").textContent;

/** Make a page's ids and links work inside the one document. */
function adopt(article, url) {
  for (const unwanted of article.querySelectorAll(
    ".guessed, .three-dice, .carry-on, .headerlink, mjx-assistive-mml, details.hide, details.numbers, .exercise, output a[download]",
  ))
    unwanted.remove();
  for (const element of article.querySelectorAll("[id]:not(svg *)")) element.id = idOf(url, element.id);
  article.id = idOf(url, "");
  for (const image of article.querySelectorAll("img")) image.src = new URL(image.getAttribute("src"), url);
  for (const link of article.querySelectorAll("a[href]")) {
    const to = target(link, url);
    if (to.origin === location.origin) link.href = `#${idOf(to)}`;
  }
}

/** Paper has no use for sliders, so say in a line where they stand. */
function listSettings(controls) {
  const settings = [...controls.querySelectorAll(".slider, .choice, .toggle")].map((control) => {
    const input = control.querySelector("[name]");
    const value =
      input.type === "checkbox" ? (input.checked ? "yes" : "no") : (input.selectedOptions?.[0].text ?? input.value);
    return make("span", {}, `${control.querySelector(".label").textContent}: `, make("b", {}, value));
  });
  controls.replaceWith(make("div", { className: "controls" }, ...settings));
}

function moveAnswers(article) {
  const entries = new Map();
  let quickChecks = 0;
  for (const fold of article.querySelectorAll("details")) {
    const summary = fold.querySelector("summary");
    const question = questionBefore(fold);
    if (!question || !/^(Hint|Solution|Answer)$/.test(summary.textContent)) {
      fold.open = true;
      continue;
    }
    if (!entries.has(question)) {
      if (!entries.size) answers.append(make("h2", {}, titleOf(article)));
      if (question.matches("strong"))
        question.textContent = question.textContent.replace(
          "Quick check",
          `$& ${String.fromCharCode(65 + quickChecks++)}`,
        );
      question.id = `${article.id}--question-${entries.size}`;
      const which = make("p", { className: "which" }, make("a", { href: `#${question.id}` }, question.textContent));
      const entry = make("div", { id: `${question.id}-answer` }, which);
      answers.append(entry);
      entries.set(question, entry);
      const see = make("a", { className: "see-answer", href: `#${entry.id}` }, "Answer on page ", pageNumber());
      const last = [...fold.parentElement.children].findLast(
        (part) => part.textContent.trim() && part.compareDocumentPosition(fold) & Node.DOCUMENT_POSITION_FOLLOWING,
      );
      if (last?.matches("p")) last.append(" ", see);
      else fold.before(make("p", {}, see));
    }
    summary.remove();
    (fold.querySelector(":scope > p:first-child") ?? fold).prepend(make("em", {}, `${summary.textContent}. `));
    entries.get(question).append(...fold.childNodes);
    fold.remove();
  }
}

/** The heading of an exercise or a step, or the words "Quick check", that a hint or solution belongs to. */
function questionBefore(fold) {
  const labels = [...fold.closest("section").querySelectorAll("h3, strong")];
  return labels.findLast(
    (label) =>
      /^(Exercise \d|Step \d|Quick check)/.test(label.textContent) &&
      label.compareDocumentPosition(fold) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
}

async function fitToPaper() {
  // Paper cannot scroll, so shrink what is wider than the text: A4 less its margins.
  document.body.style.width = "150mm";
  document.body.getBoundingClientRect();
  await document.fonts.ready;
  const boxes = [...document.querySelectorAll("div.math, .table-box, .output, .scroll")];
  for (const [box, fit] of boxes.map((box) => [box, box.clientWidth / box.scrollWidth])) {
    if (fit < 1) box.style.zoom = fit * 0.99;
  }
  // The formula sheet has narrower margins.
  document.body.style.width = "";
}

/** Fill in the page that each link leads to, given the page of every id. */
export function number(pages) {
  for (const page of document.querySelectorAll("a > .page")) page.textContent = pages[page.parentElement.hash.slice(1)];
}
