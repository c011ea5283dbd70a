// One visible cell of a chapter: the book's code and output until the reader presses Edit, and then their own.

import { button, make, say } from "../lib/dom.js";
import { idOf } from "../work/book.js";
import * as work from "../work/store.js";
import { drawReport } from "./report.js";
import { Versions } from "./versions.js";

const GAP = "...";
const TEXT = {
  lab: "Your turn: press Edit, fill in the gaps and run it.",
  unchecked: "Finished, but not checked. Keep the last line, which calls the check.",
  fromFile: "This code came from a file. It will not run until you ask.",
  held: "A cell above this one has code that came from a file, and it would run first.",
  changed: "The book’s version of this cell has changed since you edited it",
  noEditor: "The editor could not be loaded. Reload the page to try again.",
};

const linkTo = (id) => make("a", { href: `#code-${id}` }, "Go to that cell");

export class Cell {
  #book;
  #box;
  #notebook;
  #id;
  #editor;
  #runner;
  #bench;
  #versions;
  #note = make("span", { role: "status" });
  #edit = button("Edit", () => this.#open(true));
  #report = make("div", { className: "report", "aria-live": "polite" });
  #reportShown = "";
  /** The latest run: its `basis`, and a lab's `report`. */
  #last;

  constructor(book, box, notebook) {
    this.#book = book;
    this.#box = box;
    this.#notebook = notebook;
    this.#id = idOf(book.id);
    this.#versions = new Versions(this.#id, "Bring back my version", (version) => this.#bringBack(version));
    const code = box.querySelector(".cell_input");
    const tools = make("div", { className: "cell-tools" }, this.#note, this.#versions.latest, this.#edit);
    code.after(tools, this.#versions.older);
    if (book.kind === "lab") {
      this.#edit.className = "primary";
      box.append(this.#report);
      code.addEventListener("click", () => getSelection().isCollapsed && this.#open(true));
      work.watch("labs", this.#id, () => this.#describe());
    }
    work.watch("cells", this.#id, () => this.restore());
  }

  get #saved() {
    return work.get("cells", this.#id);
  }

  get source() {
    return this.#saved?.source ?? this.#book.source;
  }

  get held() {
    return !!this.#saved?.fromFile;
  }

  /** The edits from which the output on show was made, as `notebook.edits` gives them. */
  get basis() {
    return this.#last?.basis ?? "";
  }

  /** The output on show that an edit would outdate, if there is one. */
  get output() {
    if (this.#runner?.running) return null;
    if (this.#runner?.output.hasChildNodes()) return this.#runner.output;
    if (this.#book.kind === "lab") return this.#last?.report ? this.#report : null;
    return this.#box.querySelector(".cell_output:not([hidden])");
  }

  /** Keep the code as the reader's own. A lab's latest report is kept with it. */
  keep(source = this.source, fromFile = undefined) {
    const last = this.#last?.report ? this.#last : undefined;
    if (source === this.#book.source) work.remove("cells", this.#id);
    else work.put("cells", this.#id, { source, original: this.#book.source, fromFile, last });
    this.#describe();
  }

  /** Follow the saved work, which another tab, a file or Clear may have changed. */
  restore() {
    if (!this.#saved) this.#close();
    else if (this.#editor) this.#editor.text = this.source;
    else this.#open(false);
    const last = this.#saved?.last;
    if (last?.report && !this.#runner?.running && JSON.stringify(last) !== JSON.stringify(this.#last)) {
      this.#runner?.clear();
      this.#last = last;
    }
    this.#describe();
  }

  async #open(focus) {
    let modules;
    try {
      modules = await Promise.all([import("./editor.js"), import("./runner.js")]);
    } catch {
      return say(this.#note, TEXT.noEditor);
    }
    if (!this.#editor) this.#build(...modules);
    if (focus) this.#editor.focus(this.#book.kind === "lab" && GAP);
  }

  #build({ Editor }, { Runner }) {
    const frame = make("div", { className: "editor" });
    this.#runner ??= new Runner(this.#box, () => this.#run());
    const { run, stop, status, output } = this.#runner;
    const back = button("Back to the book’s version", () => this.#revert());
    this.#bench = make(
      "div",
      { className: "bench" },
      frame,
      make("div", { className: "buttons" }, run, stop, back),
      status,
      output,
    );
    const original = this.#saved?.original ?? this.#book.source;
    if (original !== this.#book.source) {
      const fold = [make("summary", {}, TEXT.changed), make("pre", {}, this.#book.source)];
      this.#bench.prepend(make("details", { className: "notice" }, ...fold));
    }
    this.#versions.older.after(this.#bench);
    this.#box.classList.add("editing");
    this.#editor = new Editor(frame, this.source, {
      label: "The cell’s code",
      onChange: (source) => {
        this.#runner.edited();
        this.keep(source);
      },
      onRun: () => this.#run(),
    });
    this.#describe();
  }

  #close() {
    this.#runner?.clear();
    this.#editor?.close();
    this.#bench?.remove();
    this.#editor = this.#last = undefined;
    this.#box.classList.remove("editing");
  }

  #revert() {
    if (this.#saved) this.#versions.setAside(this.#saved);
    this.#close();
    this.keep(this.#book.source);
    this.#edit.focus();
  }

  #bringBack({ source, fromFile }) {
    if (this.#saved) this.#versions.setAside(this.#saved);
    this.keep(source, fromFile);
    if (this.#editor) this.#editor.text = source;
    this.#open(true);
  }

  async #run() {
    if (this.held) this.keep();
    const { status, output } = this.#runner;
    const run = { basis: this.#notebook.edits(this.#book.id) };
    const running = this.#runner.start("cells.run", this.#notebook.upTo(this.#book.id), linkTo);
    this.#last = run;
    this.#describe();
    const { state, report, cells } = await running;
    // The cell may have been closed, or run again, in the meantime.
    if (this.#last !== run) return;
    if (state === "held") {
      const trust = () => {
        for (const id of cells) this.#notebook.cell(id).keep();
        this.#run();
      };
      say(status, TEXT.held);
      output.append(make("div", { className: "buttons" }, ...cells.map(linkTo), button("Run that code too", trust)));
    }
    if (this.#book.kind === "lab") {
      if (state === "finished") say(status, report ? "" : TEXT.unchecked);
      if (report) {
        const { verdict, summary, lines, finding, hint } = report;
        run.report = { verdict, summary, lines, finding, hint };
        if (verdict === "right") work.put("labs", this.#id, { finding });
      }
      if (this.#saved) work.put("cells", this.#id, { ...this.#saved, last: run.report && run });
    }
    this.#describe();
  }

  /** A step has one status: its latest report, or else an earlier pass, or else an invitation. */
  #describe() {
    const lab = this.#book.kind === "lab";
    const pass = lab && work.get("labs", this.#id);
    const report = this.#last ? this.#last.report : pass && { verdict: "right", finding: pass.finding };
    if (JSON.stringify(report) !== this.#reportShown) {
      this.#reportShown = JSON.stringify(report);
      this.#report.replaceChildren(...(report ? [drawReport(report)] : []));
    }
    this.#box.querySelector(".cell_output")?.toggleAttribute("hidden", !!(this.#last || report));
    this.#edit.hidden = !!this.#editor;
    const invitation = lab && !this.#editor && !report ? TEXT.lab : "";
    say(this.#note, this.held ? TEXT.fromFile : invitation);
    this.#notebook.changed();
  }
}
