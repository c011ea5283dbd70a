// "Your work": save it to a file, open one, clear the device, and warn when the browser will not keep it.

import { button, make, say } from "../lib/dom.js";
import { saveFile } from "../lib/save.js";
import { Store } from "../lib/store.js";
import * as file from "./file.js";
import * as work from "./store.js";

const NOUNS = {
  answers: ["answer", "answers"],
  guesses: ["guess", "guesses"],
  cells: ["edited cell", "edited cells"],
  labs: ["lab step passed", "lab steps passed"],
  programs: ["playground program", "playground programs"],
  games: ["game", "games"],
  skills: ["skill in progress", "skills in progress"],
  sets: ["set of practice questions", "sets of practice questions"],
  reader: ["name", "names"],
};
const UNKEPT = "This browser’s storage is full or blocked, so your latest work will be lost when you leave this page.";

/** "2 answers and 1 guess", given a kind for each record. */
function counted(kinds) {
  const parts = Object.entries(NOUNS).flatMap(([kind, [one, many]]) => {
    const count = kinds.filter((each) => each === kind).length;
    return count ? [`${count} ${count === 1 ? one : many}`] : [];
  });
  return new Intl.ListFormat("en-US").format(parts);
}

export function enliven(dialog) {
  const part = (selector) => dialog.querySelector(selector);
  const [name, chooser, status] = [part("[name=name]"), part("[type=file]"), part("[role=status]")];
  const tell = (words, ...buttons) =>
    status.replaceChildren(make("p", {}, words), make("div", { className: "buttons" }, ...buttons));
  const warning = make(
    "div",
    { className: "unkept", role: "alert", hidden: true },
    UNKEPT,
    button("Save to a file", save),
  );
  document.body.append(warning);

  function save() {
    saveFile(file.FILE_NAME, file.written(), "application/json");
    warning.hidden = true;
    tell(`Saved as ${file.FILE_NAME}, in your downloads.`);
  }

  async function open(chosen) {
    let found;
    try {
      found = file.compare(await file.read(chosen));
    } catch (error) {
      return tell(`${chosen.name} was not opened, and nothing has changed. ${error.message}`);
    }
    const { fresh, clashing } = found;
    const take = (entries) => {
      work.adopt(entries);
      tell(`Opened ${chosen.name}: ${counted(entries.map(([kind]) => kind)) || "nothing"} taken from it.`);
    };
    if (!clashing.length) return take(fresh);
    tell(
      `The file and this device disagree on ${counted(clashing.map(([kind]) => kind))}. Which do you want to keep?`,
      button("The file’s", () => take([...fresh, ...clashing])),
      button("This device’s", () => take(fresh)),
      button("Cancel", () => tell("Nothing has changed.")),
    );
  }

  function offerToClear() {
    const clear = () => {
      work.clear();
      // live/address.js leaves text here if a link is never followed.
      new Store("bunco-in-transit/").clear();
      tell("Cleared. This browser holds none of your answers, practice, code or games of Pig and Farkle.");
    };
    tell(
      "This removes your answers, practice, code and games from this browser, for good. Save it to a file first if you may want it.",
      button("Clear it all", clear),
      button("Keep it", () => tell("Nothing has changed.")),
    );
  }

  function describe() {
    const held = counted(Object.keys(NOUNS).flatMap((kind) => work.all(kind).map(() => kind)));
    const unreadable = work.unreadable().length;
    const aside = ` Damaged, or from a newer edition: ${unreadable} more, which a saved file will hold too.`;
    say(part(".summary"), (held ? `You have ${held} here.` : "There is nothing here yet.") + (unreadable ? aside : ""));
    part(".nights").hidden = !new Store("bunco-host/").ids().length;
    if (name !== document.activeElement) name.value = work.get("reader", "name")?.name ?? "";
  }

  work.watchAll(() => {
    // Losing only one's place is no cause for alarm.
    warning.hidden = work.unkeptKinds().every((kind) => kind === "places");
    if (dialog.open) describe();
  });
  addEventListener("beforeunload", (event) => warning.hidden || event.preventDefault());
  name.addEventListener("input", () =>
    name.value.trim() ? work.put("reader", "name", { name: name.value.trim() }) : work.remove("reader", "name"),
  );
  part("[name=save]").addEventListener("click", save);
  part("[name=open]").addEventListener("click", () => chooser.click());
  part("[name=clear]").addEventListener("click", offerToClear);
  chooser.addEventListener("change", async () => {
    if (chooser.files.length) await open(chooser.files[0]);
    chooser.value = "";
  });
  for (const opener of document.querySelectorAll(".opens-work")) {
    opener.hidden = false;
    opener.addEventListener("click", () => {
      status.replaceChildren();
      describe();
      dialog.showModal();
    });
  }
}
