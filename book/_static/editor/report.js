// @ts-check
// A lab step's report, drawn from its data, so that a saved one is only ever text.

import { make } from "../lib/dom.js";

/**
 * The fields of `Report` in bunco/course/exercises/step.py.
 * @typedef {{ verdict: string, summary?: string, lines?: string[][], finding?: string, hint?: string }} Report
 */

/** @param {Report} report */
export function drawReport({ verdict, summary, lines, finding, hint }) {
  const headline = verdict === "right" ? `✓ You have passed this step. ${summary ?? ""}`.trim() : summary;
  const cases = Array.isArray(lines) ? lines.filter(Array.isArray) : [];
  const items = cases.map(([call, outcome]) => make("li", {}, make("code", {}, call), " ", outcome));
  const closing = finding || hint;
  return make(
    "div",
    { className: `lab-report ${verdict === "right" || verdict === "wrong" ? verdict : "unsure"}` },
    make("p", {}, make("strong", {}, headline)),
    items.length > 0 && make("ul", {}, items),
    closing && make("p", {}, closing),
  );
}
