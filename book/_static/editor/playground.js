// The playground: the reader's own program, kept on their device.

import { button, make, say } from "../lib/dom.js";
import * as work from "../work/store.js";
import { Editor } from "./editor.js";
import { Runner } from "./runner.js";
import { Versions } from "./versions.js";

const ID = "playground";
const IN_LINK = "#program=";

export function enliven(root) {
  const examples = [...document.querySelectorAll("article .highlight-python")];
  const saved = () => work.get("programs", ID)?.source;
  const versions = new Versions(ID, "Bring back my program", ({ source }) => load(source));
  const keep = (source) => work.put("programs", ID, { source });
  // An earlier edition kept the one program set aside in the playground's own record.
  function migrate() {
    const { source, aside } = work.get("programs", ID) ?? {};
    if (typeof aside !== "string") return;
    if (aside !== source) versions.setAside({ source: aside });
    keep(source);
  }
  migrate();
  const run = () => runner.start("cells.play", editor.text);
  const runner = new Runner(root, run);
  const frame = make("div", { className: "editor" });
  const editor = new Editor(frame, saved() ?? examples[0].textContent, {
    label: "Your program",
    onChange: keep,
    onRun: run,
  });

  // The program that an example displaces is set aside, unless it is only another example.
  function load(source) {
    const own = editor.text !== source && !examples.some((example) => example.textContent === editor.text);
    if (own) versions.setAside({ source: editor.text });
    keep(source);
    editor.text = source;
    editor.focus();
    root.scrollIntoView();
  }
  const offer = (source) => button("Put this in the editor", () => load(source));
  for (const example of examples) example.after(offer(example.textContent));

  async function copyLink() {
    const link = new URL(IN_LINK + encodeURIComponent(editor.text), location).href;
    try {
      await navigator.clipboard.writeText(link);
      say(runner.status, "Link copied. It holds the whole program.");
    } catch {
      say(runner.status, `Copy this: ${link}`);
    }
  }

  const linked = make("aside", { className: "notice", hidden: true });
  function readLink() {
    const source = new URLSearchParams(location.hash.slice(1)).get("program");
    linked.hidden = !source;
    if (linked.hidden) return;
    const warning = "This link holds a program. Read it before you run it.";
    linked.replaceChildren(make("p", {}, warning), make("pre", {}, source), offer(source));
  }
  addEventListener("hashchange", readLink);
  readLink();

  work.watch("programs", ID, (record) => {
    migrate();
    runner.clear();
    if (record) editor.text = record.source;
    else editor.startAfresh(examples[0].textContent);
  });
  const buttons = make(
    "div",
    { className: "buttons" },
    runner.run,
    runner.stop,
    button("Copy link", copyLink),
    versions.latest,
  );
  root.replaceChildren(linked, frame, buttons, runner.status, runner.output, versions.older);
}
