// The grading page: hand the teacher's files to Python, and show its report. Nothing is sent or kept.

import { button, make, say } from "../lib/dom.js";
import { loadingText, python } from "../live/python.js";
import { showReport, undecided } from "./report.js";

const MOST_BYTES = 20_000_000;

// A fresh export replaces the last, but every student's saved work may have the same name.
const identity = (file) => (/\.json$/i.test(file.name) ? `${file.name} ${file.size} ${file.lastModified}` : file.name);

async function bookKeys() {
  const response = await fetch(new URL("keys.json", import.meta.url));
  if (!response.ok) throw new Error("The book's answers could not be loaded.");
  return response.json();
}

export function enliven(form) {
  const { files: picker, chapters, encoding, sheet } = form.elements;
  const [list, status, output] = ["ul", "[role=status]", "output"].map((part) => form.querySelector(part));
  const chosen = new Map();
  let latest = 0;
  let waiting = false;
  let decided = undecided();

  function tell(words, failed = false) {
    say(status, words);
    form.dataset.state = failed ? "failed" : "";
  }

  function showFiles() {
    const remove = (id) => () => {
      chosen.delete(id);
      picker.focus();
      startOver();
    };
    list.replaceChildren(
      ...[...chosen].map(([id, { name }]) =>
        make("li", {}, make("span", {}, name), button("Remove", remove(id), { ariaLabel: `Remove ${name}` })),
      ),
    );
    if (chosen.size === 0) chapters.closest("label").hidden = true;
    const names = [...chosen.values()].map(({ name }) => name);
    encoding.closest("label").hidden = names.every((name) => /\.(json|xlsx)$/i.test(name));
    sheet.closest("label").hidden = !names.some((name) => /\.xlsx$/i.test(name));
    if (sheet.closest("label").hidden) sheet.value = "";
    form.querySelector("[type=reset]").hidden = chosen.size === 0;
  }

  function decide(change) {
    decided = { ...decided, ...change };
    mark();
  }

  /** The report is drawn anew, so put the focus back on the same control, or else at its top. */
  function redraw(report) {
    const focused = output.contains(document.activeElement) && document.activeElement;
    showReport(output, report, decided, decide);
    if (focused) (form.elements[focused.name] ?? output).focus({ preventScroll: true });
  }

  async function mark() {
    const turn = ++latest;
    const files = [...chosen.values()];
    waiting = files.length > 0;
    output.ariaBusy = String(waiting);
    tell(waiting ? "Grading…" : "");
    if (!waiting) return;
    try {
      const options = { chapters: chapters.value, encoding: encoding.value || null, sheet: sheet.value || null };
      const report = await python.call("marking.mark", files, { ...options, ...decided, boxes: await bookKeys() });
      if (turn !== latest) return;
      tell(report.summary);
      chapters.closest("label").hidden = !report.saved;
      if (report.saved) encoding.closest("label").hidden = true;
      redraw(report);
    } catch (error) {
      if (turn !== latest) return;
      tell(error.name === "ValueError" ? error.message : `${error.message} Add the files again to retry.`, true);
      redraw({});
    }
    waiting = false;
    output.ariaBusy = "false";
  }

  /** Lines and columns may have moved, so what was decided about them no longer holds. */
  function startOver() {
    decided = { ...undecided(), rounding: decided.rounding };
    output.replaceChildren();
    showFiles();
    mark();
  }

  async function add(files) {
    const refusals = [];
    for (const file of files) {
      try {
        if (file.size > MOST_BYTES) throw new RangeError();
        chosen.set(identity(file), { name: file.name, content: await file.arrayBuffer() });
      } catch (error) {
        const why = error instanceof RangeError ? "is over 20 MB" : "could not be opened (for a folder, add its files)";
        refusals.push(`${file.name} ${why}, and was left out.`);
      }
    }
    say(form.querySelector("[role=alert]"), refusals.join(" "));
    startOver();
  }

  python.watch((now) => waiting && now.state === "loading" && tell(loadingText(now)));
  picker.addEventListener("click", () => python.start());
  picker.addEventListener("change", () => {
    add([...picker.files]);
    picker.value = "";
  });
  chapters.addEventListener("change", mark);
  encoding.addEventListener("change", mark);
  sheet.addEventListener("change", startOver);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("reset", () => {
    chosen.clear();
    decided = undecided();
    picker.focus();
    add([]);
  });

  // The whole page takes a drop, since a near miss would make the browser leave it to open the file.
  const holdsFiles = (event) => event.dataTransfer.types.includes("Files");
  document.addEventListener("dragover", (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    form.classList.add("dragging");
  });
  document.addEventListener("dragleave", () => form.classList.remove("dragging"));
  document.addEventListener("drop", (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    form.classList.remove("dragging");
    add([...event.dataTransfer.files]);
  });
  form.querySelector("fieldset").disabled = false;
  tell("");
}
