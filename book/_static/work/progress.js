// How far the reader has come: tasks done, shown in the contents, and the place to continue from.

import { make } from "../lib/dom.js";
import { addressOf, chapters, linkTo, page } from "./book.js";
import * as work from "./store.js";

// Milliseconds of stillness that make a place worth keeping.
const SETTLED = 400;

export function enliven() {
  for (const chapter of Object.keys(chapters)) showProgress(chapter);
  if (Object.hasOwn(chapters, page)) keepPlace();
  const offer = document.querySelector(".carry-on");
  if (offer) work.watchAll(() => offerToContinue(offer));
}

function showProgress(chapter) {
  const { answers, labs } = chapters[chapter];
  const total = answers.length + labs.length;
  const badge = make("span", { className: "progress" });
  linkTo(chapter)?.append(badge);
  work.watchAll(() => {
    const done =
      answers.filter((label) => work.get("answers", label)?.verdict === "right").length +
      labs.filter((id) => work.get("labs", `${chapter}#${id}`)).length;
    badge.hidden = !done;
    badge.classList.toggle("complete", done === total);
    badge.replaceChildren(...(done ? [`${done}/${total}`, make("span", { className: "spoken" }, " done")] : []));
  });
}

function keepPlace() {
  const headings = [...document.querySelectorAll("article section > :is(h2, h3)")];
  let timer;
  function keep() {
    // Measuring a heading that is not laid out yet would hold up a link's first answer.
    const heading = headings
      .filter((each) => each.checkVisibility?.({ contentVisibilityAuto: true }) ?? true)
      .findLast((each) => each.getBoundingClientRect().top < innerHeight / 2);
    work.put("places", page, { section: heading?.parentElement.id, heading: heading?.textContent.replace(/#$/, "") });
  }
  addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = setTimeout(keep, SETTLED);
  });
  // A link followed straight after a scroll does not wait for the timer.
  addEventListener("click", ({ target }) => timer && target.closest("a[href]") && keep());
  work.put("places", page, work.get("places", page) ?? {});
}

function offerToContinue(offer) {
  const places = work.all("places").filter(([chapter]) => Object.hasOwn(chapters, chapter));
  const [chapter, place] = places.sort(([, a], [, b]) => String(b.at).localeCompare(String(a.at)))[0] ?? [];
  offer.hidden = !chapter;
  if (!chapter) return;
  const href = Object.assign(addressOf(chapter), { hash: place.section ?? "" });
  const title = linkTo(chapter).querySelector(".title").textContent;
  const at = place.heading ? ` › ${place.heading}` : "";
  offer.replaceChildren(make("a", { href }, make("strong", {}, "Continue"), ` with chapter ${title}${at}`));
}
