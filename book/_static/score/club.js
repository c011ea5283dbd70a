// The club's rules, names and tie-breaks, as the strings that its forms hold.

import { PRIZES, RULES, SETS } from "./from-python.js";
import * as store from "./store.js";

const USUAL = {
  ...Object.fromEntries([...SETS, ...RULES, ...PRIZES].map(({ name, usual }) => [name, usual])),
  names: "",
};
const SHARED = [...Object.keys(USUAL), "players", "paper", "pace", "pause"];

const shared = (settings) =>
  Object.fromEntries(
    Object.entries(settings).filter(([name, value]) => SHARED.includes(name) && typeof value === "string"),
  );

/** What the host has set. */
export const entered = () => shared(store.get("club")?.settings ?? {});

export const settings = () => ({ ...USUAL, ...entered() });

export const replace = (settings) => store.update("club", (club) => (club.settings = shared(settings)));

export function keep(changes) {
  if (Object.keys(shared(changes)).length) replace({ ...entered(), ...changes });
}

/** Whether another club has other names, rules or tie-breaks than ours. */
export function differs(other) {
  const [ours, theirs] = [settings(), { ...USUAL, ...shared(other) }];
  return Object.keys(USUAL).some((name) => ours[name] !== theirs[name]);
}
