// Ways to pass an explorer on: a link with its settings, a page of its own, and a snippet that embeds that.

import { button, make, say } from "../lib/dom.js";
import * as address from "./address.js";

/** Add the tools to a form. Returns a function to call, after each change, with whether a link holds it all. */
export function enliven(form) {
  const { explorer: name } = form.dataset;
  const chapter = document.body.dataset.chapter;
  const root = document.documentElement.dataset.content_root;
  const alone = (sent) => address.link(name, `${root}explorers/${name}.html`, sent);
  const inBook = (sent) => address.link(name, `${chapter ?? location.pathname}#${form.id}`, sent);
  const said = make("span", { role: "status" });
  const byHand = make("textarea", { readOnly: true, rows: 3, hidden: true, "aria-label": "Text to copy" });
  let whole = true;

  async function copy(text, what, showText) {
    const copied = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    byHand.value = text;
    byHand.hidden = copied && !showText;
    if (!byHand.hidden) byHand.select();
    say(said, (copied ? `${what} copied.` : "Copy this:") + (whole ? "" : " It leaves out the text that you typed."));
  }

  function snippet() {
    const frame = make("iframe", { src: alone(), title: form.getAttribute("aria-label"), width: "100%", height: 720 });
    frame.style.border = "0";
    frame.setAttribute("allow", "fullscreen; clipboard-write");
    return frame.outerHTML;
  }

  const other = make("a", {}, chapter ? "Open in the book" : "Open alone");
  // Embedded in a course page, the book must not open inside the frame.
  if (window.top !== window) other.target = "_blank";
  for (const use of ["click", "auxclick", "contextmenu"])
    other.addEventListener(use, () => whole || address.send(name));
  form.append(
    make(
      "div",
      { className: "share" },
      button("Copy link", () => copy(chapter ? alone() : inBook(), "Link")),
      other,
      button("Embed", () => copy(snippet(), "Snippet for a course page", true)),
      said,
      byHand,
    ),
  );

  return (linkHoldsAll) => {
    whole = linkHoldsAll;
    other.href = chapter ? inBook(!whole) : alone(!whole);
    byHand.hidden = true;
    say(said, "");
  };
}
