// "Guess first": take the reader's guess, and show it again where the chapter answers it.

import { make, say } from "../lib/dom.js";
import { idOf } from "./book.js";
import * as work from "./store.js";

export function enliven(quote) {
  const cell = quote.id.replace(/^guess-/, "");
  const id = idOf(cell);
  const question = quote.textContent.trim();
  const again = document.querySelector(`.guessed[data-guess="${cell}"]`);
  const box = make("input", { type: "text", name: "guess", maxLength: 500, autocomplete: "off" });
  const status = make("p", { role: "status" });
  const form = make(
    "form",
    {},
    make("label", {}, make("span", {}, "Your guess"), box),
    make("button", { type: "submit" }, "Keep it"),
    status,
  );
  quote.append(form);

  function recall() {
    const guess = work.get("guesses", id);
    const reworded = guess?.question && guess.question !== question;
    say(status, reworded ? `You made this guess when the question read: ${guess.question}` : "");
    if (!again) return;
    again.hidden = !guess;
    again.replaceChildren(make("a", { href: `#${quote.id}` }, "You guessed"), ": ", make("q", {}, guess?.typed ?? ""));
  }

  function restore() {
    box.value = work.get("guesses", id)?.typed ?? "";
    recall();
  }

  box.addEventListener("input", () => {
    if (box.value.trim()) work.put("guesses", id, { typed: box.value, question });
    else work.remove("guesses", id);
    recall();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    say(
      status,
      box.value.trim() ? "Kept. You will see it again beside the answer." : "Type a guess first. Any will do.",
    );
  });
  work.watch("guesses", id, restore);
  restore();
}
