// @ts-check
// Help with typing an answer: what its arithmetic comes to, and keys for symbols on a touch screen.

import { button, make, say } from "../lib/dom.js";
import { python } from "./python.js";

/** Each key's face and its spoken name. It types its face. */
const KEYS = [
  ["(", "Open parenthesis"],
  [")", "Close parenthesis"],
  ["/", "Divided by"],
  ["×", "Times"],
  ["−", "Minus"],
  ["+", "Plus"],
  ["^", "To the power"],
  ["C(", "Combinations"],
  [",", "Comma"],
  ["!", "Factorial"],
  ["√(", "Square root"],
  ["e", "The number e"],
  ["%", "Percent"],
];

export const byTouch = matchMedia("(pointer: coarse)");

/**
 * The line that says what a box's arithmetic comes to. `key` is its question's, as JSON.
 * @type {(box: HTMLInputElement, key: string) => { line: HTMLElement, update: () => void, clear: () => void }}
 */
export function runningTotal(box, key) {
  const line = make("p", { className: "comes-to", "aria-live": "polite" });
  const update = () =>
    python.run(line, "answers.comes_to", [key, box.value], {
      answer: (/** @type {string} */ words) => say(line, words),
    });
  const clear = () => {
    python.drop(line);
    say(line, "");
  };
  box.addEventListener("input", update);
  return { line, update, clear };
}

/**
 * Keys that go with a phone's number pad, which has no symbols. The last one brings back the letters.
 * @param {HTMLInputElement} box
 */
export function symbolKeys(box) {
  box.inputMode = "decimal";
  const keys = KEYS.map(([face, name]) => {
    const type = () => {
      box.focus();
      box.setRangeText(face, box.selectionStart ?? 0, box.selectionEnd ?? 0, "end");
      box.dispatchEvent(new Event("input", { bubbles: true }));
    };
    return button(face, type, { title: name, "aria-label": `${face} ${name}`, tabIndex: -1 });
  });
  const swap = () => {
    const letters = box.inputMode === "decimal";
    box.inputMode = letters ? "text" : "decimal";
    swapper.textContent = letters ? "123" : "abc";
    // A phone changes its keyboard only when the box takes the focus.
    box.blur();
    box.focus();
  };
  const swapper = button("abc", swap, { title: "Change the keyboard", tabIndex: -1 });
  const row = make("div", { className: "symbols", role: "group", "aria-label": "Symbols" }, keys, swapper);
  // The box keeps the focus, or the phone would put its keyboard away.
  row.addEventListener("mousedown", (event) => event.preventDefault());
  return row;
}
