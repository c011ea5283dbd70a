// The score-keeper. The address's # says which screen shows, and each is drawn from what is saved.

import { button, make, say } from "../lib/dom.js";
import { keepOffline } from "../live/offline.js";
import { loadingText, python } from "../live/python.js";
import { cardsScreen, totalsScreen } from "./cards.js";
import { justDid, namesScreen } from "./corrections.js";
import { homeScreen, newScreen } from "./home.js";
import * as nights from "./nights.js";
import { box, heading, link, mainTap } from "./parts.js";
import { prizesScreen } from "./prizes.js";
import { roundScreen } from "./round.js";
import { savedScreen } from "./saved.js";
import { seatsScreen } from "./seats.js";
import * as store from "./store.js";
import { tallyScreen } from "./tally.js";

const SCREENS = { new: newScreen, nights: savedScreen, tally: tallyScreen };
const NIGHT_SCREENS = {
  round: roundScreen,
  seats: seatsScreen,
  cards: cardsScreen,
  prizes: prizesScreen,
  names: namesScreen,
};
const DOUBLE_TAP = 350; // Milliseconds.
const TONIGHT = 12 * 3600 * 1000;

const route = () => location.hash.slice(1).split("/");

export function enliven(element) {
  new App(element);
}

export class App {
  #element;
  #status;
  #screen = make("fieldset", { className: "screen" });
  #tabs = make("nav", { className: "tabs", "aria-label": "Score-keeper" });
  #offer = make("div", { className: "offer" }); // A button that goes with the status line.
  #retry = button("Try again", () => this.#startPython());
  #said = null;
  #asked = null; // What Python is doing for this screen, and where to go once it has.
  #answers = new Map();
  #offline = false;

  constructor(element) {
    this.#element = element;
    this.#status = element.querySelector("[role=status]");
    element.append(this.#offer, this.#screen, this.#tabs);
    ignoreDoubleTaps(element);
    addEventListener("hashchange", () => this.#arrive());
    document.addEventListener("visibilitychange", stayAwake);
    // WebKit grants a first wake lock only after a tap.
    addEventListener("click", stayAwake);
    document.addEventListener("click", (event) => this.#showOwnWork(event), { capture: true });
    nights.watch(() => this.#answered());
    store.watch(() => {
      nights.resume();
      this.drawSoon();
    });
    python.watch(() => this.#describe());

    const latest = nights.latest();
    const wentBack = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
    if (!location.hash && !wentBack && latest && !latest.view?.finished && Date.now() - latest.made < TONIGHT) {
      history.replaceState(null, "", `#night/${latest.id}/round`);
    }
    this.draw();
    stayAwake();
    this.#startPython();
  }

  async #startPython() {
    python.start();
    nights.resume();
    this.#answers.clear();
    try {
      await python.call("score.warm_up");
      this.#offline = await keepOffline();
    } catch {
      // The status line says so.
    }
    this.#describe();
  }

  /** Ask Python to change a night, and perhaps go to another of its screens once it has. */
  ask(id, action, then) {
    nights.ask(id, action);
    this.#asked = { id, from: location.hash, then };
    this.#said = null;
    this.draw();
  }

  /** A job's answer, or {} until it comes. The last one for each job is remembered. */
  answer(job, argument) {
    const question = JSON.stringify(argument);
    if (this.#answers.get(job)?.question !== question) {
      const asked = { question, answer: {} };
      this.#answers.set(job, asked);
      python
        .call(job, argument)
        .then(JSON.parse, (error) => ({ problem: error.message }))
        .then((answer) => Object.assign(asked, { answer }) && this.drawSoon());
    }
    return this.#answers.get(job).answer;
  }

  /** Show a notice at the top of the screen, perhaps with a button. */
  tell(words, offer) {
    this.#said = { words, offer };
    this.draw();
    scrollTo(0, 0);
  }

  /** A handler that does something, and then draws the screen again. */
  drawAfter(action) {
    return () => {
      action();
      this.draw();
    };
  }

  /** On this page, "Your work" means the nights and the club. */
  #showOwnWork(event) {
    if (!event.isTrusted || !event.target.closest(".opens-work")) return;
    event.stopPropagation();
    location.hash = "nights";
    document.querySelector("#contents").togglePopover?.(false);
  }

  openBookWork() {
    document.querySelector(".opens-work").click();
  }

  /** Show another screen, which takes this one's place in the history. */
  instead(path) {
    location.replace(`#${path}`);
    return [];
  }

  #answered() {
    const { id, from, then } = this.#asked ?? {};
    const night = id && nights.get(id);
    if (night && !night.queue.length) {
      this.#asked = null;
      if (location.hash === from && (night.problem || night.justDid)) scrollTo(0, 0);
      if (location.hash === from && then && !night.problem) this.instead(`night/${id}/${then}`);
    }
    this.drawSoon();
  }

  #arrive() {
    this.#said = null;
    this.draw();
    stayAwake();
    if (!this.#inUse()) return;
    scrollTo(0, 0);
    this.#screen.querySelector("h2")?.focus({ preventScroll: true });
  }

  #inUse = () => route()[0] === "night" || Object.hasOwn(SCREENS, route()[0]);

  /** Draw, but not under a finger or while somebody types, which would lose the tap or the keyboard. */
  drawSoon() {
    clearTimeout(this.#soon);
    const typing = document.hasFocus() && this.#screen.querySelector("textarea:focus, [type=text]:focus, select:focus");
    if (!this.#screen.disabled && (typing || this.#screen.querySelector(":active")))
      this.#soon = setTimeout(() => this.drawSoon(), 200);
    else this.draw();
  }
  #soon;

  draw() {
    const screen = this.#screen;
    const idOf = (element) => element.dataset.id ?? element.name;
    const focused = screen.contains(document.activeElement) && idOf(document.activeElement);
    const open = [...screen.querySelectorAll("details[open]")].map(idOf);
    const [first, id, view] = route();
    const night = first === "night" ? nights.get(id) : undefined;
    screen.replaceChildren(...box("", this.#content(night)).childNodes);
    screen.disabled = night?.queue.length > 0;
    for (const element of screen.querySelectorAll("[data-id], [name]")) {
      if (open.includes(idOf(element))) element.open = true;
      if (idOf(element) === focused) element.focus({ preventScroll: true });
    }
    this.#drawTabs(night, view);
    document.body.classList.toggle("scoring", this.#inUse());
    this.#describe();
  }

  #content(night) {
    const [first, second, view, number] = route();
    if (first !== "night") return Object.hasOwn(SCREENS, first) ? SCREENS[first](this, second) : homeScreen();
    if (!night || night.deleted)
      return [
        heading(night ? "That night was deleted" : "That night is not on this device"),
        link("See the saved nights", "#nights", "button"),
      ];
    if (!night.view) {
      const retry = () => {
        nights.remove(night.id);
        this.instead(night.paper ? "new/paper" : "new");
      };
      return night.problem
        ? [heading("Not yet"), box("row", mainTap("Back to the names", retry))]
        : heading("Drawing the seats…");
    }
    let screen = Object.hasOwn(NIGHT_SCREENS, view) ? NIGHT_SCREENS[view] : roundScreen;
    if ((night.paper || night.view.onPaper) && !["prizes", "names"].includes(view)) {
      if (view === "round" && night.view.finished) return this.instead(`night/${night.id}/prizes`);
      screen = totalsScreen;
    }
    return [justDid(this, night), screen(this, night, Number(number ?? 0))];
  }

  #drawTabs(night, view) {
    const paper = night?.paper || night?.view?.onPaper;
    const names = {
      round: !paper && !night?.view?.finished && "Round",
      cards: paper ? "Totals" : "Standings",
      prizes: "Prizes",
    };
    const tabs = Object.entries(night?.view && !night.deleted ? names : {}).filter(([, words]) => words);
    const current = paper && view !== "prizes" ? "cards" : view;
    const tab = ([name, words]) =>
      make("a", { href: `#night/${night.id}/${name}`, "aria-current": name === current && "page" }, words);
    const drawn = box("", this.#inUse() && link("Menu", "#menu"), tabs.map(tab));
    if (drawn.innerHTML !== this.#tabs.innerHTML) this.#tabs.replaceChildren(...drawn.childNodes);
  }

  #describe() {
    const night = route()[0] === "night" ? nights.get(route()[1]) : undefined;
    const { state } = python.status;
    const waiting = night?.queue.length > 0;
    const trouble =
      (store.failing() && "This browser is not saving. Keep the page open, and save a copy before you leave.") ||
      (state === "failed" && "Python could not be loaded, and the first visit needs a signal. Your taps are saved.") ||
      night?.problem?.replace(/^./, (letter) => letter.toUpperCase());
    const progress = waiting && `Saved. ${state === "loading" ? loadingText(python.status) : "Working it out…"}`;
    const ready = this.#offline ? "Ready to work with no signal." : state === "loading" && loadingText(python.status);
    // What the host has just been told, such as that a copy is saved, matters most when there is trouble.
    const lasting = [trouble, this.#said?.words].filter(Boolean).join(" ");
    say(this.#status, lasting || progress || (!this.#inUse() && ready) || "");
    this.#status.className = trouble ? "trouble" : lasting ? "told" : "passing";
    this.#element.dataset.state = waiting ? "working" : state;
    const offer = state === "failed" ? this.#retry : this.#said?.offer;
    if (this.#offer.firstChild !== offer) this.#offer.replaceChildren(...(offer ? [offer] : []));
  }
}

/** The second half of a double tap would add a second Bunco, or land on the screen that the first brought. */
function ignoreDoubleTaps(element) {
  let last;
  const ignore = (event) => {
    const near = last && Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < 16;
    if (!event.detail || !event.target.closest("button:not(.repeats), a")) return;
    if (near && event.timeStamp - last.timeStamp < DOUBLE_TAP) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = event;
    }
  };
  element.addEventListener("click", ignore, { capture: true });
}

let lock = Promise.resolve();

/** Keep the screen on during play. A browser may refuse, and lets go whenever the page is hidden. */
function stayAwake() {
  const renew = async (held) => {
    if (!["night", "tally"].includes(route()[0]) || document.hidden) return void (await held?.release());
    return held && !held.released ? held : navigator.wakeLock?.request("screen");
  };
  lock = lock.then(renew).catch(() => undefined);
}
