// Settings in the page's address, as ?explorer.control=value, so that a link carries them.
// Text that must stay out of the address goes in the tab's history instead, to survive a reload or Back.

import { Store } from "../lib/store.js";

// Servers refuse very long addresses, commonly at 8,000 characters.
const LONGEST = 6000;
// Browsers limit how often a page may change its address: Safari to 100 times in 30 seconds.
const PAUSE = 350;

const wanted = new URLSearchParams(location.search);
const withheld = new Map(Object.entries(history.state?.withheld ?? {}));
// Withheld text on its way to another page, which may open in another tab. That page erases it.
const inTransit = new Store("bunco-in-transit/");
let resting = false;
let dropsAnchor = false;

/** What the address says about an explorer's controls. The values are unchecked text. */
export function load(explorer, defaults) {
  const found = (name) => wanted.get(`${explorer}.${name}`) ?? withheld.get(`${explorer}.${name}`);
  return Object.fromEntries(
    Object.keys(defaults).flatMap((name) => (found(name) === undefined ? [] : [[name, found(name)]])),
  );
}

/** Keep the settings that differ from the defaults. Returns whether the address holds them all. */
export function save(explorer, settings, defaults, isPrivate) {
  let keptAll = true;
  for (const [name, value] of Object.entries(settings)) {
    const key = `${explorer}.${name}`;
    withheld.delete(key);
    wanted.set(key, value);
    if (value === defaults[name]) {
      wanted.delete(key);
    } else if (isPrivate(name, value) || String(wanted).length > LONGEST) {
      wanted.delete(key);
      withheld.set(key, value);
      keptAll = false;
    }
  }
  publish();
  return keptAll;
}

/** The reader has left the heading that the address names, so a copy of it should not lead there. */
export function dropAnchor() {
  dropsAnchor = true;
}

const entriesOf = (explorer, entries) => [...entries].filter(([key]) => key.startsWith(`${explorer}.`));

/** An address of `page` with this explorer's settings, and no others. With `sent`, it says that text follows. */
export function link(explorer, page, sent = false) {
  const address = new URL(page, location);
  address.search = new URLSearchParams(entriesOf(explorer, wanted));
  if (sent) address.searchParams.set(`${explorer}.sent`, "text");
  return address.href;
}

/** Leave an explorer's withheld text for the page that a link is about to open. */
export function send(explorer) {
  inTransit.write(explorer, JSON.stringify(entriesOf(explorer, withheld)));
}

/** Take in any text that was sent along with this page's address. Returns false if it has not arrived. */
export function receive(explorer) {
  const text = inTransit.read(explorer);
  inTransit.erase(explorer);
  if (!wanted.has(`${explorer}.sent`)) return true;
  wanted.delete(`${explorer}.sent`);
  for (const [key, value] of text ?? []) withheld.set(key, value);
  return text !== undefined;
}

function publish() {
  const address = new URL(location);
  address.search = wanted;
  if (dropsAnchor) address.hash = "";
  const state = { ...history.state, withheld: Object.fromEntries(withheld) };
  const same = JSON.stringify(state.withheld) === JSON.stringify(history.state?.withheld ?? {});
  if (resting) return;
  dropsAnchor = false;
  if (same && address.href === location.href) return;
  history.replaceState(state, "", address);
  resting = true;
  setTimeout(wake, PAUSE);
}

function wake() {
  resting = false;
  publish();
}

// Back and Forward within the page move the reader, and leave the settings as they are.
addEventListener("popstate", () => {
  dropsAnchor = false;
  wake();
});
// The last change must not be lost to the pause if the reader leaves at once.
addEventListener("beforeunload", wake);
