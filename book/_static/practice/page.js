// @ts-check
// The practice page. Python picks, grades and draws; this passes on what the student does, and keeps it.
// The root's data-view is "overview", "setup" or "set", and its data-state "working", "ready" or "failed".

import { button, make, say } from "../lib/dom.js";
import { loadingText, python } from "../live/python.js";
import { byTouch, runningTotal, symbolKeys } from "../live/typing.js";
import * as work from "../work/store.js";

/** @typedef {{ view: string, html: string, id?: string, set?: string, results?: [string, string[]][] }} Answer */

const FAILED = "The questions could not be loaded. Your progress is safe. ";

/** The date and time on the student's own clock, with no time zone. */
const localTime = () => new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 19);

const savedWork = () =>
  JSON.stringify({ skills: Object.fromEntries(work.all("skills")), sets: Object.fromEntries(work.all("sets")) });

/** @param {HTMLElement} root */
export const enliven = (root) => new Practice(root);

class Practice {
  #root;
  #screen;
  #status;
  #spoken = make("p", { className: "spoken", "aria-live": "polite" });
  #title = document.title;
  /** The address's query when it was last followed, and the id of the set that it led to. */
  #query = location.search;
  #id = "";
  /** The saved work as this page last left it, to tell a change from elsewhere. */
  #known = savedWork();
  #writing = false;
  /** @type {{ situation?: string, answer?: Answer }} The next question, made while the student reads this one. */
  #ahead = {};

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#screen = /** @type {HTMLElement} */ (root.querySelector(".screen"));
    this.#status = /** @type {HTMLElement} */ (root.querySelector("[role=status]"));
    root.append(this.#spoken);
    root.addEventListener("click", (event) => this.#follow(event));
    root.addEventListener("submit", (event) => this.#submit(event));
    addEventListener("popstate", () => location.search === this.#query || this.#arrive());
    python.watch((/** @type {any} */ status) => {
      if (status.state === "loading" && root.dataset.state === "working") say(this.#status, loadingText(status));
    });
    work.watchAll(() => this.#writing || this.#known === savedWork() || this.#ask("show"));
    // A review may have come due while the tab was in the background.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden && root.dataset.view === "overview" && root.dataset.state === "ready") this.#ask("show");
    });
    // What the build drew is right only for a new reader who has chosen nothing.
    root.classList.toggle("awaited", location.search !== "" || work.all("skills").length > 0);
    if (location.search) root.dataset.view = "set";
    this.#ask("show", location.search !== "");
    python.run({}, "practice.warm_up", [], {});
  }

  /** @type {(selector: string) => HTMLElement | null} */
  #find(selector) {
    return this.#screen.querySelector(selector);
  }

  /** @param {MouseEvent} event A link to another set is followed in place, so that Python need not start again. */
  #follow(event) {
    const query = /** @type {Element} */ (event.target).closest("a[href^='?']")?.getAttribute("href");
    if (!query || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    this.#go(query);
  }

  /** @param {SubmitEvent} event */
  #submit(event) {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (form.matches(".setup")) {
      const chosen = new FormData(form);
      const chapters = chosen.getAll("test");
      if (chapters.length) this.#go(`?test=${chapters}&questions=${chosen.get("questions")}`);
      else this.#warn(form);
    } else if (this.#root.dataset.state !== "working") {
      this.#ask(/** @type {HTMLButtonElement | null} */ (event.submitter)?.value ?? "check", true);
    }
  }

  /** @param {HTMLFormElement} form */
  #warn(form) {
    form.querySelector(".notice")?.remove();
    form.lastElementChild?.before(make("p", { className: "notice", role: "alert" }, "Choose at least one chapter."));
  }

  /** @param {string} query */
  #go(query) {
    history.pushState(null, "", query === "?" ? location.pathname : query);
    this.#arrive();
  }

  #arrive() {
    this.#query = location.search;
    this.#id = "";
    this.#ask("show", true);
  }

  /** @type {(action: string, moveFocus?: boolean) => void} */
  #ask(action, moveFocus = false) {
    const fail = () => {
      this.#root.dataset.state = "failed";
      this.#status.replaceChildren(
        FAILED,
        button("Try again", () => this.#ask(action, true)),
      );
    };
    const receive = (/** @type {Answer} */ answer) => {
      const isArrival = !this.#id || answer.id !== this.#id;
      this.#keep(answer);
      this.#show(answer, moveFocus);
      if (moveFocus) this.#focus(action, isArrival);
      if (this.#find("[value=next]")) this.#lookAhead();
    };
    this.#root.dataset.state = "working";
    this.#known = savedWork();
    const { situation, answer } = this.#ahead;
    this.#ahead = {};
    if (answer && action === "next" && situation === this.#situation()) receive(answer);
    else this.#run(action, { answer: receive, error: fail, lost: fail });
  }

  /** @type {(action: string, handlers: object) => void} Python only answers. Nothing is kept until `#keep`. */
  #run(action, handlers) {
    const request = [this.#root.dataset.course, this.#known, this.#query, action, localTime()];
    python.run(this, "practice.act", request, handlers);
  }

  /** All that the choice of the next question depends on: the saved work, the set and the date. */
  #situation() {
    return [this.#known, this.#query, localTime().slice(0, 10)].join();
  }

  #lookAhead() {
    const situation = this.#situation();
    this.#run("next", { answer: (/** @type {Answer} */ answer) => (this.#ahead = { situation, answer }) });
  }

  /** @param {() => void} change */
  #write(change) {
    this.#writing = true;
    change();
    this.#writing = false;
    this.#known = savedWork();
  }

  /** @param {Answer} answer */
  #keep({ id = "", set, results = [] }) {
    this.#id = id;
    if (!set) return;
    this.#write(() => {
      for (const [skill, lines] of results) {
        const record = work.get("skills", skill);
        work.put("skills", skill, { ...record, results: [...(record?.results ?? []), ...lines] });
      }
      // Writing an unchanged set would have two tabs answer each other forever.
      const record = JSON.parse(set);
      if (JSON.stringify({ ...work.get("sets", id), at: undefined }) !== JSON.stringify(record))
        work.put("sets", id, record);
    });
  }

  /** @type {(answer: Answer, isAskedFor: boolean) => void} */
  #show({ view, html }, isAskedFor) {
    const redraw = () => {
      this.#screen.innerHTML = html;
    };
    if (isAskedFor || view !== this.#root.dataset.view || this.#root.matches(".awaited")) redraw();
    else this.#keepingPlace(redraw);
    this.#root.classList.remove("awaited");
    Object.assign(this.#root.dataset, { view, state: "ready" });
    say(this.#status, "");
    document.title = view === "overview" ? this.#title : `${this.#find("h2")?.textContent} · ${this.#title}`;
    const box = this.#find("#answer");
    if (box instanceof HTMLInputElement) this.#assist(box);
  }

  /** @param {() => void} redraw One that the student did not ask for leaves their folds and their focus. */
  #keepingPlace(redraw) {
    const controls = () => [...this.#screen.querySelectorAll("a, summary, input, button[name]")];
    const folds = () => [...this.#screen.querySelectorAll("details")];
    const focused = controls().indexOf(/** @type {Element} */ (document.activeElement));
    const opened = folds().map((fold) => fold.open);
    redraw();
    for (const [place, fold] of folds().entries()) fold.open = opened[place] ?? fold.open;
    /** @type {HTMLElement | undefined} */ (controls()[focused])?.focus({ preventScroll: true });
  }

  /** @param {HTMLInputElement} box */
  #assist(box) {
    const total = runningTotal(box, box.dataset.key ?? "");
    const keys = byTouch.matches && this.#find(".how") ? [symbolKeys(box)] : [];
    box.parentElement?.after(total.line);
    this.#find(".feedback")?.after(...keys);
    box.setSelectionRange(box.value.length, box.value.length);
    if (box.value && !this.#find(".verdict")) total.update();
    box.addEventListener("input", () => {
      this.#find(".feedback")?.replaceChildren();
      const set = work.get("sets", this.#id);
      if (!set?.questions[set.place]) return;
      set.questions[set.place].typed = box.value;
      this.#write(() => work.put("sets", this.#id, set));
    });
  }

  /** @type {(action: string, isArrival: boolean) => void} Go to what comes next, and say what has changed. */
  #focus(action, isArrival) {
    const said = this.#find(".feedback")?.textContent ?? "";
    const onward = this.#find(".card-foot .primary");
    // On a phone, the keyboard would cover a question before it is read.
    const box = byTouch.matches ? null : this.#find("#answer");
    if (action === "step") {
      say(this.#spoken, (this.#find(".solution .answer") ?? this.#find(".solution li:last-child"))?.textContent ?? "");
      (this.#find("[value=step]") ?? onward ?? this.#find(".card-foot button"))?.focus();
    } else if (action === "check" && said) {
      say(this.#spoken, said);
      (onward ?? box ?? this.#find("[value=check]"))?.focus();
    } else {
      say(this.#spoken, "");
      const first = this.#find(".total, .what") ?? box ?? this.#find(".asked") ?? this.#find("h2");
      first?.focus({ preventScroll: true });
      if (isArrival || (first && this.#screen.getBoundingClientRect().top < 0)) scrollTo(0, 0);
    }
  }
}
