// The page's handle on Python, which runs in a worker so that the page never freezes.

// The packs that this page's explorers will ask for.
const PARTS = document.querySelector("meta[name=python-packs]")?.content.match(/\S+/g) ?? [];

export class Python {
  #worker = null;
  #jobs = new Map();
  #lastId = 0;
  #watchers = [];

  /** "idle", then "loading" (with a `label` and perhaps a `share` done), "ready" or "failed". */
  status = { state: "idle" };

  /** Whether a reader is waiting: for Python to load, or for a job's first answer. */
  get busy() {
    return this.status.state === "loading" || [...this.#jobs.values()].some((job) => !job.answered);
  }

  /** Call `watcher(status)` whenever the status changes. */
  watch(watcher) {
    this.#watchers.push(watcher);
  }

  /** `early` is a worker that is starting already, with the events that it has sent meanwhile. */
  start(early) {
    if (this.#worker) return;
    this.#report({ state: "loading", label: "Python", share: 0 });
    try {
      this.#worker = early?.worker ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    } catch {
      this.stop("failed");
      return;
    }
    this.#worker.onerror = () => this.stop("failed");
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    if (!early) this.#worker.postMessage({ parts: PARTS });
    for (const event of early?.events ?? []) this.#worker?.[`on${event.type}`](event);
  }

  /** End the worker, whatever it is doing. The next job starts another. */
  stop(state = "idle") {
    if (this.#worker) {
      this.#worker.onmessage = this.#worker.onerror = null;
      this.#worker.terminate();
    }
    this.#worker = null;
    const lost = [...this.#jobs.values()];
    this.#jobs.clear();
    this.#report({ state });
    for (const { handlers } of lost) handlers.lost?.();
  }

  /**
   * Run a job, dropping the one that `owner` asked for before. "cells.run" names the function `run`
   * in worker/cells.py, and a bare name one in worker/jobs.py. `handlers` may hold `answer(value)`
   * for each value yielded or returned, `done()`, `error({ type, message })`,
   * `lost()` for when Python stops first, and one for each kind that the job passes to `send`.
   */
  run(owner, name, args, handlers) {
    this.drop(owner);
    const id = ++this.#lastId;
    this.#jobs.set(id, { owner, handlers });
    this.start();
    this.#worker?.postMessage({ id, name, args });
  }

  /** The promise of a job's last answer. If it is broken, the error's `name` is Python's, or "PythonLost". */
  call(name, ...args) {
    return new Promise((resolve, reject) => {
      let last;
      const fail = ({ type, message }) => reject(Object.assign(new Error(message), { name: type }));
      this.run({}, name, args, {
        answer(value) {
          last = value;
        },
        done: () => resolve(last),
        error: fail,
        lost: () => fail({ type: "PythonLost", message: "Python could not be loaded or has stopped." }),
      });
    });
  }

  drop(owner) {
    for (const [id, job] of this.#jobs) {
      if (job.owner !== owner) continue;
      this.#jobs.delete(id);
      this.#worker?.postMessage({ id });
    }
  }

  #receive({ id, kind, value }) {
    if (kind === "status") this.#report(value);
    else if (kind === "failed") this.stop("failed");
    else {
      const job = this.#jobs.get(id);
      if (kind === "done" || kind === "error") this.#jobs.delete(id);
      if (job && kind === "answer") job.answered = true;
      job?.handlers[kind]?.(value);
    }
  }

  #report(status) {
    this.status = status;
    for (const watcher of this.#watchers) watcher(status);
  }
}

/** The one Python that a page's explorers and exercises share. */
export const python = new Python();
if (window.earlyPython) python.start(window.earlyPython);

/** A "loading" status in words. Whole tens of percent keep a screen reader from chattering. */
export function loadingText({ label, share }) {
  if (share === 1) return `Starting ${label}…`;
  return share === undefined ? `Loading ${label}…` : `Loading ${label}… ${Math.floor(share * 10) * 10}%`;
}
