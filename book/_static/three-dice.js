// The front page's dice. steps/three_dice.py has scored and drawn every throw: this picks among them and counts.

import { say } from "./lib/dom.js";
import { redraw, still } from "./live/motion.js";

// Milliseconds for a run of throws. It starts slowly, since the shares swing most at first.
const RUN = 5000;

export function enliven(root) {
  const { dice, throws } = JSON.parse(root.dataset.throws);
  const [tray, table, status] = [".tray", "table", "[role=status]"].map((selector) => root.querySelector(selector));
  const rows = new Map([...table.tBodies[0].rows].map((row) => [Number(row.dataset.points), row]));
  const seen = new Map([...rows.keys()].map((points) => [points, 0]));
  let total = 0;
  let wanted = 0;
  let frame;

  /** Throw until there have been `count` throws, and show the last. */
  function throwUntil(count, tumbling) {
    let last;
    for (; total < count; total++) {
      last = throws[Math.floor(Math.random() * throws.length)];
      seen.set(last[1], seen.get(last[1]) + 1);
    }
    if (!last) return undefined;
    const [faces, points, drawn] = last;
    const svg = tray.querySelector("svg").cloneNode();
    svg.innerHTML = drawn.map((die) => dice[die]).join("");
    svg.setAttribute("aria-label", `Three dice showing ${faces.join(", ")}.`);
    if (tumbling) redraw(tray, svg.outerHTML, true);
    else tray.replaceChildren(svg);
    tally();
    return `${faces.join(", ")}. ${rows.get(points).dataset.said}`;
  }

  function tally() {
    table.hidden = false;
    table.querySelector(".so-far").textContent = `After ${total.toLocaleString("en")}`;
    for (const [points, row] of rows) {
      const share = seen.get(points) / total;
      row.style.setProperty("--share", share);
      row.querySelector(".share-so-far").textContent = `${(100 * share).toFixed(1)}%`;
    }
  }

  function run() {
    const [from, began] = [total, performance.now()];
    say(status, "Watch each bar close in on its line.");
    (function step() {
      const done = still.matches ? 1 : Math.min(1, (performance.now() - began) / RUN);
      throwUntil(from + Math.round((wanted - from) ** done), done === 1);
      if (done < 1) frame = requestAnimationFrame(step);
      else say(status, `${total.toLocaleString("en")} throws. The lines were worked out with no dice at all.`);
    })();
  }

  function add(count) {
    cancelAnimationFrame(frame);
    wanted += count;
    if (count > 1) run();
    else say(status, throwUntil(wanted, true));
  }

  for (const button of root.querySelectorAll("button"))
    button.addEventListener("click", () => add(Number(button.value)));
  tray.addEventListener("click", () => add(1));
  root.querySelector("fieldset").disabled = false;
}
