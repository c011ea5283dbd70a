// The editor: CodeMirror, set up for short programs in Python. Tab is left alone, so it never traps the keyboard.

import * as cm from "../bundles/editor.js";

const { tags } = cm;
// Pygments' classes, so that code has the same colors in the editor as on the page.
const colors = cm.tagHighlighter([
  { tag: [tags.keyword, tags.bool, tags.null], class: "k" },
  { tag: tags.string, class: "s" },
  { tag: tags.number, class: "mi" },
  { tag: [tags.function(tags.definition(tags.variableName)), tags.definition(tags.className)], class: "nf" },
  { tag: tags.comment, class: "c" },
]);

// A long line wraps to just past its own indentation, which in Python is part of the meaning.
const hangingIndents = cm.EditorView.decorations.compute(["doc"], ({ doc }) => {
  const lines = Array.from({ length: doc.lines }, (_, number) => doc.line(number + 1));
  const hang = ({ text }) => cm.Decoration.line({ attributes: { style: `--hang: ${text.search(/[^ ]|$/) + 2}ch` } });
  return cm.Decoration.set(lines.map((line) => hang(line).range(line.from)));
});

export class Editor {
  #view;
  #options;
  #quiet = false;

  /** `options` has the `label`, and `onChange(text)` and `onRun()` for what the reader does. */
  constructor(parent, text, options) {
    this.#options = options;
    this.#open(parent, text);
  }

  #open(parent, doc) {
    const { label, onChange, onRun } = this.#options;
    const run = () => {
      onRun();
      return true;
    };
    this.#view = new cm.EditorView({
      parent,
      doc,
      extensions: [
        cm.keymap.of([
          { key: "Shift-Enter", run },
          { key: "Mod-Enter", run },
          { key: "Ctrl-Enter", run },
          ...cm.closeBracketsKeymap,
          ...cm.defaultKeymap,
          ...cm.historyKeymap,
        ]),
        cm.python(),
        cm.indentUnit.of("    "),
        cm.indentOnInput(),
        cm.history(),
        cm.lineNumbers(),
        cm.EditorView.lineWrapping,
        hangingIndents,
        cm.bracketMatching(),
        cm.closeBrackets(),
        cm.syntaxHighlighting(colors),
        cm.EditorView.editorAttributes.of({ class: "highlight" }),
        cm.EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        cm.EditorView.updateListener.of(({ docChanged }) => docChanged && !this.#quiet && onChange(this.text)),
      ],
    });
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /** Replace the text, in a way that Undo can take back. `onChange` is not called. */
  set text(insert) {
    if (insert === this.text) return;
    this.#quiet = true;
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert } });
    this.#quiet = false;
  }

  /** Replace the text, and leave Undo nothing to find. */
  startAfresh(text) {
    const parent = this.#view.dom.parentElement;
    this.close();
    this.#open(parent, text);
  }

  /** Take the focus, with the first `gap` selected if there is one. */
  focus(gap) {
    const anchor = gap ? this.text.indexOf(gap) : -1;
    if (anchor >= 0) this.#view.dispatch({ selection: { anchor, head: anchor + gap.length } });
    this.#view.focus();
  }

  close() {
    this.#view.destroy();
  }
}
