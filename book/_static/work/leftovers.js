// Work that the reader did on parts of this page which a newer edition has taken out.

import { button, make } from "../lib/dom.js";
import { cells, chapters, idOf, page } from "./book.js";
import * as work from "./store.js";

const here = (kind) => work.all(kind).filter(([id]) => id.startsWith(idOf("")));

function leftovers() {
  const editable = cells.filter(({ kind }) => kind === "visible" || kind === "lab").map(({ id }) => idOf(id));
  const labels = Object.values(chapters).flatMap(({ answers }) => answers);
  const asked = (id) => document.getElementById(id.replace(idOf(""), "guess-"));
  return [
    ...here("cells")
      .filter(([id]) => !editable.includes(id))
      .map(([id, { source }]) => ["cells", id, "Your code", source]),
    ...here("guesses")
      .filter(([id]) => !asked(id))
      .map(([id, { typed }]) => ["guesses", id, "Your guess", typed]),
    ...work
      .all("answers")
      .filter(([label, answer]) => answer.page === page && !labels.includes(label))
      .map(([label, { typed }]) => ["answers", label, `Your answer to ${label}`, typed]),
  ];
}

export function enliven(title) {
  const notice = make("aside", { className: "notice leftovers" });
  (title.parentElement.querySelector(":scope > .topic") ?? title).after(notice);
  let shown;
  work.watchAll(() => {
    const found = leftovers();
    if (JSON.stringify(found) === shown) return;
    shown = JSON.stringify(found);
    notice.hidden = !found.length;
    const items = found.map(([kind, id, what, text]) =>
      make(
        "details",
        {},
        make("summary", {}, what),
        make("pre", {}, text),
        button("Discard it", () => work.remove(kind, id)),
      ),
    );
    const why = "This edition of the page has no place for some of your work. It is kept here until you discard it.";
    notice.replaceChildren(...(found.length ? [make("p", {}, why), ...items] : []));
  });
}
