// An exercise: have Python mark the reader's answer, and keep both the answer and the verdict.

import { make } from "../lib/dom.js";
import { page } from "../work/book.js";
import * as work from "../work/store.js";
import { loadingText, python } from "./python.js";
import { byTouch, runningTotal, symbolKeys } from "./typing.js";

const VERDICTS = ["right", "wrong", "unsure"];

export function enliven(form) {
  const { exercise: label, key } = form.dataset;
  const box = form.elements.answer;
  const output = form.querySelector("output");
  const total = runningTotal(box, key);
  output.before(total.line);
  let waiting = false;

  function say(text, className = "") {
    if (output.textContent !== text) output.replaceChildren(make("p", { className }, text));
  }

  function keep(marked = {}) {
    if (box.value.trim()) work.put("answers", label, { typed: box.value, page, ...marked });
    else work.remove("answers", label);
  }

  function forgetVerdict() {
    python.drop(form);
    waiting = false;
    output.replaceChildren();
  }

  function giveUp() {
    waiting = false;
    say("The checker could not run. Try again, or compare your answer with the solution.");
  }

  function check() {
    waiting = true;
    total.clear();
    say("Checking…");
    python.run(form, "check", [key, box.value], {
      answer(html) {
        waiting = false;
        output.innerHTML = html;
        const verdict = VERDICTS.find((each) => output.querySelector(`.verdict.${each}`));
        keep({ verdict, reply: output.textContent, key });
      },
      error: giveUp,
      lost: giveUp,
    });
  }

  function restore() {
    const saved = work.get("answers", label);
    forgetVerdict();
    total.clear();
    box.value = saved?.typed ?? "";
    if (!VERDICTS.includes(saved?.verdict)) return;
    // A newer edition may mark the question differently.
    if (saved.key === key) say(String(saved.reply), `verdict ${saved.verdict}`);
    else check();
  }

  python.watch((status) => waiting && status.state === "loading" && say(loadingText(status)));
  // Python loads while the reader types.
  form.addEventListener("focusin", () => python.start());
  if (byTouch.matches) {
    // The keys stay once shown, so that nothing moves under the reader's next tap.
    const keys = symbolKeys(box);
    box.addEventListener("focus", () => total.line.before(keys), { once: true });
  }
  form.addEventListener("input", () => {
    forgetVerdict();
    keep();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    check();
  });
  work.watch("answers", label, restore);
  restore();
  form.querySelector("fieldset").disabled = false;
}
