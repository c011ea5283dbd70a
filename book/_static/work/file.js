// Saved work as a file. docs/workbench.md describes the format.

import * as work from "./store.js";

const FORMAT = "three-dice-and-a-bell-work";
// Version 2 adds practice. A file with none is still version 1, so that earlier editions can open it.
const VERSIONS = [1, 2];
const PRACTICE = ["skills", "sets"];
export const FILE_NAME = "bunco-work.json";
// Browsers keep about this many bytes for a site, so no file of ours is larger.
const LARGEST = 10_000_000;
// The reader's name is at the top of the file, where a teacher looks for it.
const SECTIONS = Object.keys(work.KINDS).filter((kind) => kind !== "reader");
const CODE = ["cells", "programs"];
// Records in which every field matters.
const WHOLE = ["games", "sets"];

/** All the work on this device, as the text of a file. */
export function written() {
  const hasPractice = PRACTICE.some((kind) => work.all(kind).length);
  const kinds = SECTIONS.filter((kind) => hasPractice || !PRACTICE.includes(kind));
  const sections = kinds.map((kind) => [kind, Object.fromEntries(work.all(kind))]);
  const unreadable = work.unreadable();
  const file = {
    format: FORMAT,
    version: hasPractice ? 2 : 1,
    saved: new Date().toISOString(),
    name: work.get("reader", "name")?.name ?? "",
    ...Object.fromEntries(sections),
    ...(unreadable.length && { unreadable: Object.fromEntries(unreadable) }),
  };
  return `${JSON.stringify(file, (key, value) => (key === "fromFile" ? undefined : value), 1)}\n`;
}

/** A file's records, as [kind, id, record]. Unless all of it makes sense, this throws a sentence for the reader. */
export async function read(file) {
  if (file.size > LARGEST) throw new Error("It is too large to be saved work.");
  let saved;
  try {
    saved = JSON.parse(await file.text());
  } catch {
    throw new Error("It is damaged, or is not saved work.");
  }
  if (saved?.format !== FORMAT) throw new Error("It is not work saved from this book.");
  if (saved.version > VERSIONS.at(-1)) throw new Error("It comes from a newer edition of the book. Open it there.");
  if (!VERSIONS.includes(saved.version)) throw new Error("It is damaged: it has no version.");

  const entries = SECTIONS.flatMap((kind) => {
    const section = saved[kind] ?? {};
    if (!work.isObject(section)) throw new Error(`It is damaged: its ${kind} cannot be read.`);
    return Object.entries(section).map(([id, record]) => [kind, id, record]);
  });
  if (saved.name) entries.push(["reader", "name", { name: saved.name }]);
  for (const [kind, id, record] of entries) {
    if (!work.isRecord(kind, record))
      throw new Error(`It is damaged: “${id.slice(0, 60)}” in its ${kind} cannot be read.`);
    // Code from a file waits until the reader asks to run it.
    if (CODE.includes(kind)) record.fromFile = true;
  }
  return entries;
}

/** Sort a file's records into those that lose nothing, and those that would replace something else. */
export function compare(entries) {
  const [fresh, clashing] = [[], []];
  for (const entry of entries) {
    const [kind, id, record] = entry;
    const here = work.get(kind, id);
    const fields = WHOLE.includes(kind) ? Object.keys(record).filter((field) => field !== "at") : work.KINDS[kind];
    if (!here) fresh.push(entry);
    else if (kind === "skills") {
      // Results only add up, so two records of a skill never clash.
      const results = [...new Set([...here.results, ...record.results])].sort();
      if (results.length > new Set(here.results).size) fresh.push([kind, id, { ...record, ...here, results }]);
    } else if (JSON.stringify(fields.map((f) => here[f])) !== JSON.stringify(fields.map((f) => record[f])))
      clashing.push(entry);
    else if (!CODE.includes(kind) && record.at > here.at && (record.verdict || !here.verdict)) fresh.push(entry);
  }
  return { fresh, clashing };
}
