// The planner and the printables start from the club, and keep it up to date.

import { enliven } from "../live/explorer.js";
import * as club from "./club.js";
import * as store from "./store.js";

const form = document.querySelector("[data-explorer=plan], [data-explorer=printables]");
// On Back, a browser refills a form with its old values and fires no event. The club may have changed since.
form.autocomplete = "off";
const explorer = enliven(form);
const arrivedByLink = explorer.linked && performance.getEntriesByType("navigation")[0]?.type === "navigate";
// A plan that somebody sent does not replace the host's own club until they go on to use it.
let visiting = explorer.linked && (arrivedByLink || sessionFlag());
let shown = explorer.settings();

function sessionFlag(value) {
  try {
    if (value !== undefined) sessionStorage.setItem(`visiting/${form.id}`, value);
    return sessionStorage.getItem(`visiting/${form.id}`) === "true";
  } catch {
    return true;
  }
}

const unlike = (settings) => Object.entries(settings).filter(([name, value]) => name in shown && shown[name] !== value);

function follow() {
  const { names = "", ...rules } = club.entered();
  const changes = unlike(visiting ? { names: shown.names || names } : { names, ...rules });
  if (!changes.length) return;
  Object.assign(shown, Object.fromEntries(changes));
  explorer.change(Object.fromEntries(changes));
}

form.addEventListener("settings", ({ detail }) => {
  const changes = unlike(detail);
  shown = { ...detail };
  club.keep(Object.fromEntries(changes.filter(([name]) => !visiting || name === "names")));
});

function adopt({ target }) {
  if (!visiting || !/\/(plan|printables|score)\.html$/.test(target.closest("a")?.pathname)) return;
  if (target.closest("a").pathname === location.pathname) return;
  visiting = sessionFlag(false);
  club.keep(shown);
}
document.addEventListener("click", adopt);
document.addEventListener("auxclick", adopt);

sessionFlag(visiting);
store.watch(follow);
follow();
