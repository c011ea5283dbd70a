// @ts-check

import { make } from "./dom.js";

/**
 * Put a file among the reader's downloads, as in `saveFile("grades.csv", text, "text/csv")`.
 * @type {(name: string, content: BlobPart, type: string) => void}
 */
export function saveFile(name, content, type) {
  make("a", { href: URL.createObjectURL(new Blob([content], { type })), download: name }).click();
}
