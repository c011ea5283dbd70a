// An explorer alone, on a projector or in a frame: the largest type and pictures with which nothing has to scroll.
// Sizes are in pixels of a 1280 × 720 screen, and styles/alone.css scales them to the real one.

import { button, make } from "../lib/dom.js";
import { enliven as enlivenExplorer } from "./explorer.js";

const wide = matchMedia("(min-width: 36rem) and (min-height: 30rem)");
// Each column of controls takes room from the answer.
const mostColumns = () => (innerWidth >= 896 ? 3 : innerWidth >= 736 ? 2 : 1);
// Rather than set type smaller than this, the page puts further controls, or the notes, behind a button.
const LEGIBLE = { controls: 18, answer: 24 };
// A picture this many times as wide as the type is tall has labels two thirds of its size.
const IN_PROPORTION = 22;

const spills = (box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;

export function enliven(article) {
  const form = article.querySelector("form");
  const [controls, output] = [form.querySelector(".controls"), form.querySelector("output")];
  const set = (name, value) => form.style.setProperty(`--${name}`, value);
  const isOn = (toggle) => toggle.getAttribute("aria-pressed") === "true";
  const [allControls, notes] = ["All settings", "Notes"].map((words) => {
    const flip = ({ currentTarget: toggle }) => {
      toggle.setAttribute("aria-pressed", !isOn(toggle));
      refit(true);
    };
    return button(words, flip, { "aria-pressed": false });
  });
  controls.after(make("div", { className: "buttons extras" }, allControls, notes));

  /** Apply the largest size in a range at which `box` holds everything. Says whether there is one. */
  function largest(box, least, most, apply) {
    let [fits, tooBig] = [least - 1, most + 1];
    while (tooBig - fits > 1) {
      const middle = Math.floor((fits + tooBig) / 2);
      apply(middle);
      if (spills(box)) tooBig = middle;
      else fits = middle;
    }
    apply(Math.max(fits, least));
    return fits >= least;
  }

  function fitControls() {
    const each = [...controls.querySelectorAll(".control")];
    for (const control of each) control.classList.remove("put-away");
    allControls.hidden = !isOn(allControls);
    set("columns", isOn(allControls) ? Math.min(2 + (each.length > 12), mostColumns()) : 1);
    if (largest(controls, isOn(allControls) ? 12 : LEGIBLE.controls, 22, (size) => set("controls", size))) return;
    allControls.hidden = false;
    while (!isOn(allControls) && each.length > 1 && spills(controls)) each.pop().classList.add("put-away");
  }

  function fitAnswer() {
    const scale = (size) => {
      set("type", size);
      set("picture", size * IN_PROPORTION);
    };
    form.classList.remove("no-notes");
    const crowded = !largest(output, LEGIBLE.answer, 28, scale);
    notes.hidden = !crowded || !output.querySelector(".note");
    form.classList.toggle("no-notes", crowded && !isOn(notes));
    if (crowded) largest(output, 12, 28, scale);
    // Pictures then take any room that is left.
    largest(output, Number(form.style.getPropertyValue("--picture")), 900, (size) => set("picture", size));
  }

  let pictures;
  function refit(afresh) {
    // The table of numbers is for reading up close, and may scroll.
    if (!wide.matches || output.querySelector("details[open]")) return;
    const count = output.querySelectorAll(".drawing").length;
    // Otherwise sizes hold still while a slider moves.
    if (afresh || count !== pictures || spills(output) || spills(controls)) {
      // Showing the button for the notes takes room from the controls.
      for (const fit of [fitControls, fitAnswer, fitControls]) fit();
    }
    pictures = count;
  }

  new MutationObserver(() => refit(false)).observe(output, { childList: true });
  output.addEventListener("toggle", () => refit(false), true);
  addEventListener("resize", () => refit(true));
  document.fonts.addEventListener("loadingdone", () => refit(true));
  // The explorer's own script adds its tools, and that takes room.
  enlivenExplorer(form);
  refit(true);
  // With no picture to make room for, the controls are the point, if they can all be read.
  if (!pictures && !allControls.hidden) {
    allControls.click();
    if (form.style.getPropertyValue("--controls") < LEGIBLE.controls) allControls.click();
  }
}
