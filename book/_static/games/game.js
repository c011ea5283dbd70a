// A game of Pig or Farkle. Python holds the rules and draws the board; this passes on the reader's
// taps, paces the computer, and keeps the game.
// The form's data-state is "idle", "working", "ready" or "failed".

import { make, say } from "../lib/dom.js";
import * as controls from "../live/controls.js";
import { still } from "../live/motion.js";
import { loadingText, python } from "../live/python.js";
import * as work from "../work/store.js";

const TEXT = {
  idle: "The game is played here in your browser.",
  ready: "Fair dice. Your game is kept on this device.",
  resuming: "Loading your saved game…",
  failed: "Python could not be loaded. Your game is kept. Tap the dice to try again.",
};
// Milliseconds for which a throw is on show before another tap can throw again.
const DOUBLE_TAP = 400;
const TABLES = { farkle: "farkle-table.npy" };

export const enliven = (form) => new LiveGame(form);

class LiveGame {
  #form;
  #name;
  #saved;
  #timer;
  #threwAt = Number.NEGATIVE_INFINITY;
  #table;
  #tableSent = false;
  // Taps can come faster than answers, and each must act on the board that the last one left.
  #queue = [];
  #problem = make("p", { className: "game-problem", role: "alert", hidden: true });
  #pending = make("p", { className: "game-pending", role: "status" });

  constructor(form) {
    this.#form = form;
    this.#name = form.dataset.game;
    form.querySelector(".game-options").after(this.#problem, this.#pending);
    this.#adopt(work.get("games", this.#name));
    this.#listen();
    this.#enter("idle");
    form.querySelector("fieldset").disabled = false;
  }

  #listen() {
    const form = this.#form;
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("click", (event) => this.#press(event.target.closest("[data-action]"), event));
    form.addEventListener("keydown", (event) => {
      if (event.target.matches("select") || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
      const keys = [...form.querySelectorAll("[aria-keyshortcuts]")];
      const key = keys.find((each) => each.getAttribute("aria-keyshortcuts") === event.key.toUpperCase());
      if (!key) return;
      event.preventDefault();
      this.#press(key, event);
    });
    form.addEventListener("change", () => this.#ask("set"));
    work.watch("games", this.#name, (record) => {
      python.drop(form);
      this.#queue = [];
      this.#adopt(record);
      if (form.dataset.state !== "idle") this.#ask("show");
    });
    python.watch((status) => {
      if (status.state !== "ready") this.#tableSent &&= status.state === "loading";
      if (status.state === "loading" && this.#queue.length) this.#tell(loadingText(status));
    });
    document.addEventListener("visibilitychange", () => this.#ready && !document.hidden && this.#ask("show"));
    const nearby = (entries) => entries.some((entry) => entry.isIntersecting) && form.dataset.state === "idle";
    new IntersectionObserver((entries) => nearby(entries) && this.#ask("show"), { rootMargin: "800px" }).observe(form);
  }

  get #ready() {
    return this.#form.dataset.state === "ready";
  }

  #adopt(record) {
    this.#saved = record;
    this.#showSettings();
    delete this.#form.dataset.shown;
    if (!record) return;
    // Only Python can work out the saved game's scores, and the board on show is another game's.
    for (const figure of this.#form.querySelectorAll(".game-score :is(b, b + span, em)")) {
      say(figure, figure.matches("b") ? "…" : "");
    }
    say(this.#form.querySelector(".game-news"), TEXT.resuming);
  }

  /** The settings that are in force in the saved game, as the controls hold them. */
  #inForce() {
    const settings = Object.entries(this.#saved?.settings ?? {});
    return Object.fromEntries(settings.map(([name, value]) => [name, JSON.stringify(value)]));
  }

  #showSettings() {
    this.#form.reset();
    controls.write(this.#form, this.#inForce());
  }

  /** Name the settings that have been changed since this game began. */
  #showPending() {
    const inForce = this.#inForce();
    const changed = Object.entries(controls.read(this.#form))
      .filter(([name, value]) => (inForce[name] ?? value) !== value)
      .map(([name]) => `“${controls.named(this.#form, name).closest("label").querySelector(".label").textContent}”`);
    say(this.#pending, changed.length ? `Not in force until you press New game: ${changed.join(", ")}.` : "");
  }

  #press(button, { timeStamp }) {
    if (!button) return;
    const action = button.dataset.action;
    if (action === "throw" && timeStamp < this.#threwAt + DOUBLE_TAP) return;
    if (action === "new") {
      const unfinished = this.#saved?.steps?.length && !this.#form.querySelector(".game-below .lead");
      if (!unfinished || confirm("Give up this game and start another?")) this.#ask(action);
    } else if (this.#form.dataset.state === "failed" || (this.#saved && !("shown" in this.#form.dataset))) {
      // The board on show may not be the saved game's, so a tap on it must not count as a move.
      this.#ask("show");
    } else if (action && (action.startsWith("pick") || !this.#queue.includes("throw"))) {
      // Nobody means to gamble on a throw that they have not yet seen.
      this.#ask(action);
    }
  }

  #ask(action) {
    clearTimeout(this.#timer);
    this.#queue.push(action);
    if (this.#queue.length === 1) this.#send();
  }

  async #send() {
    const queue = this.#queue;
    const action = queue[0];
    this.#enter("working");
    const table = this.#tableSent ? null : await this.#fetchTable();
    if (queue !== this.#queue) return;
    const settings = controls.read(this.#form);
    python.run(this.#form, "games.act", [this.#name, this.#saved ?? null, action, settings, table], {
      answer: (board) => {
        this.#tableSent = true;
        this.#draw(board);
        if (board.saved) this.#finish(action, board);
      },
      error: ({ type, message }) => (type === "ValueError" ? this.#refuse(action, message) : this.#fail()),
      lost: () => this.#fail(),
    });
  }

  /** Standard Farkle as the build solved it. Without it, Python solves the game itself. */
  async #fetchTable() {
    if (!TABLES[this.#name]) return null;
    python.start();
    this.#table ??= await fetch(new URL(TABLES[this.#name], import.meta.url))
      .then((response) => (response.ok ? response.arrayBuffer() : null))
      .catch(() => null);
    return this.#table;
  }

  #finish(action, { saved, pause }) {
    // Looking at the board is not work to be kept.
    if (action !== "show") {
      this.#saved = saved;
      work.put("games", this.#name, saved);
      if (action !== "next") this.#problem.hidden = true;
    }
    if (action === "throw") this.#threwAt = performance.now();
    if (action === "new") this.#threwAt = Number.NEGATIVE_INFINITY;
    this.#form.dataset.shown = "";
    this.#showPending();
    this.#queue.shift();
    if (this.#queue.length) return this.#send();
    this.#enter("ready");
    if (pause) this.#timer = setTimeout(() => document.hidden || this.#ask("next"), pause);
  }

  #refuse(action, message) {
    this.#queue = [];
    const refused = JSON.stringify(controls.read(this.#form));
    this.#showSettings();
    this.#showPending();
    const putBack = refused === JSON.stringify(controls.read(this.#form)) ? "" : " The settings are back as they were.";
    say(this.#problem, `${message[0].toUpperCase()}${message.slice(1)}.${putBack}`);
    if (!("shown" in this.#form.dataset) && this.#saved) say(this.#form.querySelector(".game-news"), "");
    this.#problem.hidden = false;
    this.#enter("ready");
    // The game that was going carries on.
    if (action !== "show" && this.#saved) this.#ask("show");
  }

  #fail() {
    this.#queue = [];
    this.#enter("failed");
  }

  /** Change each part where it stands, so that a finger or the keyboard's focus is never lost. */
  #draw({ html, thrown }) {
    const fresh = make("div", { innerHTML: html }).querySelectorAll("[data-part]");
    this.#form.querySelectorAll("[data-part]").forEach((part, place) => {
      const { attributes, innerHTML } = fresh[place];
      for (const name of part.getAttributeNames()) if (!attributes[name]) part.removeAttribute(name);
      for (const { name, value } of attributes) part.setAttribute(name, value);
      if (part.innerHTML !== innerHTML) part.innerHTML = innerHTML;
    });
    if (!thrown || still.matches) return;
    this.#form.querySelectorAll(".game-dice button").forEach((die, place) => {
      const transform = [`translateY(-25%) rotate(${place % 2 ? 200 : -200}deg) scale(0.6)`, "none"];
      die.animate({ transform }, { duration: 240 + 40 * (place % 3), easing: "ease-out" });
    });
  }

  #enter(state) {
    this.#form.dataset.state = state;
    if (TEXT[state]) this.#tell(TEXT[state]);
  }

  #tell(words) {
    say(this.#form.querySelector(".game-status"), words);
  }
}
