// Run, Stop, a status line and the output of one piece of the reader's code.

import { DOMPurify } from "../bundles/editor.js";
import { button, make, say } from "../lib/dom.js";
import { loadingText } from "../live/python.js";
import { python } from "./python.js";

const OUTCOMES = {
  finished: "Finished.",
  error: "The code ended with an error.",
  stopped: "Stopped.",
  failed: "Python could not be loaded or has stopped. Press Run to try again.",
};
const KEYS = "Shift+Enter runs it. Ctrl+] and Ctrl+[ indent, and Tab leaves the editor.";
// A value's own HTML may draw a table or a chart, and do nothing else to the page.
const HARMLESS = {
  RETURN_DOM_FRAGMENT: true,
  SANITIZE_NAMED_PROPS: true,
  ALLOW_DATA_ATTR: false,
  FORBID_TAGS: ["style", "form", "input", "button", "select", "textarea", "dialog", "output"],
};

// There is one Python, so a new run ends the one before.
let busy = null;

/** The root's data-state is "ready", "working" or "failed". */
export class Runner {
  #root;
  #doing = "";
  #unshown = "";

  run = button("Run", undefined, { className: "primary", name: "run" });
  stop = button("Stop", () => python.stop(), { disabled: true, name: "stop" });
  status = make("p", { role: "status" });
  output = make("div", { className: "results" });

  constructor(root, onRun) {
    this.#root = root;
    this.run.onclick = onRun;
    python.watch(() => this.#describe());
    // Python loads while the reader types.
    root.addEventListener("focusin", () => python.start());
    this.#enter("ready", KEYS);
  }

  /** Run a job from worker/cells.py. Resolves to its outcome, whose `state` is a key of OUTCOMES or "held". */
  start(job, argument, linkTo) {
    if (busy) python.stop();
    this.clear();
    busy = this;
    this.#doing = "Running…";
    this.#enter("working");
    return new Promise((resolve) => {
      const end = (outcome) => {
        busy = null;
        this.#enter(outcome.state === "failed" ? "failed" : "ready", OUTCOMES[outcome.state] ?? "");
        resolve(outcome);
      };
      python.run(this, job, [argument], {
        running: (id) => {
          this.#doing = id === argument.at(-1).id ? "Running…" : "Running the cells above this one…";
          this.#describe();
        },
        text: (text) => {
          if (!this.#unshown) requestAnimationFrame(() => this.#flush());
          this.#unshown += text;
        },
        html: ({ html, text }) =>
          this.#add(make("div", { className: "rich", "data-text": text }, DOMPurify.sanitize(html, HARMLESS))),
        explorer: async ({ form: html, sources }) => {
          const form = DOMPurify.sanitize(html, { RETURN_DOM_FRAGMENT: true }).firstElementChild;
          // The book's version of the form, which is now hidden, has the id.
          form.removeAttribute("id");
          form.dataset.sources = sources;
          this.#add(form);
          (await import("../live/explorer.js")).enliven(form);
          // A link would lead to the book's version.
          form.querySelector(".share")?.remove();
        },
        mistake: (text) => this.#add(make("pre", { className: "mistake" }, text)),
        earlierError: ({ id, text }) => this.#add(make("pre", { className: "mistake" }, text, "\n", linkTo(id))),
        note: (text) => this.#add(make("p", { className: "note" }, text)),
        answer: (outcome) => {
          end(outcome);
          // The code changed a library, and only a new Python has it as it was.
          if (!outcome.restart) return;
          python.drop(this);
          python.stop();
        },
        error: () => end({ state: "failed" }),
        lost: () => end({ state: python.status.state === "failed" ? "failed" : "stopped" }),
      });
    });
  }

  get running() {
    return busy === this;
  }

  /** What became of the last run no longer describes the code. */
  edited() {
    if (!this.running) this.#enter("ready", KEYS);
  }

  /** Empty the output, and end the run if it is this one's. */
  clear() {
    if (busy === this) python.stop();
    this.#unshown = "";
    this.output.replaceChildren();
    this.edited();
  }

  #add(element) {
    this.#flush();
    this.output.append(element);
  }

  #flush() {
    if (!this.#unshown) return;
    if (!this.output.lastChild?.matches(".printed")) this.output.append(make("pre", { className: "printed" }));
    const printed = this.output.lastChild;
    printed.append(this.#unshown);
    printed.scrollTop = printed.scrollHeight;
    this.#unshown = "";
  }

  #enter(state, words) {
    const running = state === "working";
    const focused = document.activeElement;
    this.#root.dataset.state = state;
    this.run.disabled = running;
    this.stop.disabled = !running;
    // A disabled button cannot keep the focus.
    if (focused === this.run || focused === this.stop) (running ? this.stop : this.run).focus();
    this.#flush();
    if (running) this.#describe();
    else say(this.status, words);
  }

  #describe() {
    if (this.#root.dataset.state !== "working") return;
    say(this.status, python.status.state === "loading" ? loadingText(python.status) : this.#doing);
  }
}
