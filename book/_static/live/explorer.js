// An explorer: send its settings to Python and show what comes back.
// The form's data-state is "idle", "loading", "working", "ready" or "failed".

import { button, make, say } from "../lib/dom.js";
import * as address from "./address.js";
import * as controls from "./controls.js";
import { redraw } from "./motion.js";
import { Player } from "./play.js";
import { loadingText, python } from "./python.js";
import * as share from "./share.js";
import * as sliders from "./sliders.js";

const TEXT = {
  idle: "Move a control, and the answer is worked out here in your browser.",
  ready: "Live. The page’s address keeps your settings.",
  notKept: "Live. The page’s address keeps your settings, but not this text.",
  missing: "The text that was typed on the other page did not come with this link. Paste it in again.",
  working: "Working it out…",
  sharpening: "This is the answer so far. Still working…",
  failed:
    "Python, or a file that it needs, could not be loaded. Your settings are kept, but the answer may not be theirs.",
};
const ERROR =
  '<p class="problem" role="alert">Something went wrong with these settings. Try others, or press Reset.</p>';
// Most answers arrive sooner than this, and then the status line need not change.
const PATIENCE = 250;

const live = new Map();
// After a reload or Back, the browser puts the reader back where they were.
let arriving = performance.getEntriesByType("navigation")[0]?.type === "navigate" && !location.hash;

/** The form's one LiveExplorer. Each change also fires a "settings" event on the form. */
export function enliven(form) {
  if (!live.has(form)) live.set(form, new LiveExplorer(form));
  return live.get(form);
}

class LiveExplorer {
  #form;
  #name;
  #status;
  #output;
  #defaults;
  #player;
  #shared;
  #slow;
  #phase = "idle";
  #keptAll = true;
  #capped = {};
  // A screen reader hears the first sentence of the final answer, not every estimate and table.
  #spoken = make("p", { className: "spoken" });
  #retry = button("Try again", () => this.change(), { className: "retry", hidden: true });

  /** Whether the page's address held settings for this explorer. */
  linked;

  constructor(form) {
    this.#form = form;
    this.#name = form.dataset.explorer;
    this.#status = form.querySelector(".explorer-status");
    this.#output = form.querySelector("output");
    this.#output.setAttribute("aria-live", "off");
    this.#spoken.setAttribute("aria-live", "polite");
    this.#output.after(this.#spoken);
    this.#status.after(this.#retry);
    // Firefox refills a form on reload, but only the address should.
    form.reset();
    this.#defaults = controls.read(form);
    controls.follow(form);
    this.#shared = share.enliven(form);
    this.#shared(true);
    this.#listen();
    form.querySelector(".controls").disabled = false;
    this.#describe();

    if (!address.receive(this.#name)) {
      const warning = make("p", { className: "text-missing", role: "alert" }, TEXT.missing);
      form.querySelector(".controls").prepend(warning);
      form.addEventListener("input", () => warning.remove());
    }
    const linked = address.load(this.#name, this.#defaults);
    this.linked = Object.keys(linked).length > 0;
    if (!this.linked) return;
    this.change(linked);
    if (arriving) form.scrollIntoView();
    arriving = false;
  }

  settings() {
    return controls.read(this.#form);
  }

  /** Move some controls, and work out the answer. With `thrown`, its dice tumble. */
  change(changes = {}, thrown = false) {
    controls.write(this.#form, changes);
    for (const name of Object.keys(changes)) delete this.#capped[name];
    // A link's value goes to Python as it came, even if no control can hold it, to be checked there.
    const settings = { ...this.settings(), ...changes };
    this.#keep(settings);
    if (!this.#player?.playing || this.#phase !== "ready") this.#output.classList.add("stale");
    // These lead to files made for other settings.
    for (const link of this.#output.querySelectorAll("a[href]")) link.removeAttribute("href");
    this.#ask({ ...settings, ...this.#capped }, (html) => this.#show(html, thrown && this.#phase === "working"));
  }

  #listen() {
    const form = this.#form;
    const move = (changes, thrown) => {
      address.dropAnchor();
      this.change(changes, thrown);
    };
    const byHand = (changes, thrown) => {
      this.#player?.pause();
      move(changes, thrown);
    };
    const play = form.querySelector("[data-plays]");
    if (play) this.#player = new Player(play, this.#defaults, (changes) => move(changes, !!play.closest(".counter")));
    for (const slider of form.querySelectorAll(".slider")) sliders.enliven(slider, byHand);

    form.addEventListener("input", ({ target }) => {
      delete this.#capped[target.name];
      byHand(controls.knockOn(target, this.#defaults));
    });
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("reset", (event) => {
      event.preventDefault();
      const typed = controls.filledIn(form, this.#defaults).map((box) => `“${box.previousElementSibling.textContent}”`);
      if (!typed.length || confirm(`Reset also clears what you typed in ${typed.join(" and ")}. Go ahead?`)) {
        byHand(this.#defaults);
      }
    });
    form.addEventListener("click", ({ target }) => {
      if (!target.dataset.counts || target.getAttribute("aria-disabled") === "true") return;
      byHand(controls.press(target, this.settings(), this.#defaults), true);
    });
    python.watch(() => this.#describe());
    new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && this.#warmUp(), {
      rootMargin: "800px",
    }).observe(form);
  }

  #keep(settings) {
    const isPrivate = (name, value) => controls.isPrivate(this.#form, name, value);
    this.#keptAll = address.save(this.#name, settings, this.#defaults, isPrivate);
    this.#shared(this.#keptAll);
    this.#form.dispatchEvent(new CustomEvent("settings", { detail: settings, bubbles: true }));
  }

  // The default answer is on the page already. One step of it is enough to load what the view needs.
  #warmUp() {
    if (this.#phase !== "idle") return;
    this.#ask(this.#defaults, () => {
      python.drop(this.#form);
      queueMicrotask(() => this.#enter("ready"));
    });
  }

  #ask(settings, showAnswer) {
    const fail = () => {
      this.#player?.pause();
      this.#enter("failed");
    };
    this.#enter("working");
    // An explorer that a notebook defines for itself carries its code.
    const { sources } = this.#form.dataset;
    const asked = [this.#name, JSON.stringify(settings)];
    python.run(this.#form, sources ? "own_explorers.explore" : "explore", sources ? [...asked, sources] : asked, {
      answer: (html) => {
        showAnswer(html);
        if (this.#phase === "working") this.#enter("sharpening");
      },
      done: () => this.#finish(),
      error: ({ type }) => {
        if (type === "ConnectionError") return fail();
        this.#show(ERROR);
        this.#finish();
      },
      lost: fail,
    });
  }

  #finish() {
    const lead = this.#output.querySelector(".lead");
    if (lead) this.#player?.answered();
    else this.#player?.pause();
    if (!this.#player?.playing) say(this.#spoken, lead?.textContent ?? "");
    this.#enter("ready");
  }

  #show(html, thrown) {
    const folds = () => [...this.#output.querySelectorAll("details")];
    const wasOpen = folds().map((fold) => fold.open);
    const focused = folds().findIndex((fold) => fold.contains(document.activeElement));
    redraw(this.#output, html, thrown);
    for (const [place, fold] of folds().entries()) fold.open = wasOpen[place] ?? fold.open;
    folds()[focused]?.querySelector("summary").focus({ preventScroll: true });
    this.#output.classList.remove("stale");
    if (Object.keys(controls.follow(this.#form, this.#capped)).length) this.#keep(this.settings());
  }

  #enter(phase) {
    this.#phase = phase;
    this.#describe();
  }

  #describe() {
    const [phase, { state, share }] = [this.#phase, python.status];
    const busy = phase === "working" || phase === "sharpening";
    const loading = busy && state === "loading";
    this.#form.dataset.state = loading ? "loading" : busy ? "working" : phase;
    this.#status.style.setProperty("--progress", loading ? `${90 * (share ?? 1)}%` : "0%");
    this.#output.setAttribute("aria-busy", busy);
    this.#retry.hidden = phase !== "failed";
    clearTimeout(this.#slow);
    if (loading) say(this.#status, loadingText(python.status));
    else if (busy) this.#slow = setTimeout(() => say(this.#status, TEXT[phase]), PATIENCE);
    else say(this.#status, phase === "ready" && !this.#keptAll ? TEXT.notKept : TEXT[phase]);
  }
}
