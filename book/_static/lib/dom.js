// @ts-check
// Builds elements. Children that are strings stay text, whoever typed them.

/** @typedef {Node | string | number | false | null | undefined} Item */
/** @typedef {Item | Item[] | (Item | Item[])[]} Child */

/**
 * For example, `make("p", { className: "hint", "aria-live": "polite" }, "Hello", late && " again")`.
 * Lists of children are flattened, and children that are false, null or undefined are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} properties "role", and any name with a hyphen, is set as an attribute.
 * @param {Child[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name === "role" || name.includes("-")) element.setAttribute(name, String(value));
    else Object.assign(element, { [name]: value });
  }
  for (const child of children.flat(9)) {
    if (child || child === 0) element.append(child instanceof Node ? child : String(child));
  }
  return element;
}

/** @type {(words: Child, onclick?: (event: MouseEvent) => unknown, properties?: object) => HTMLButtonElement} */
export const button = (words, onclick, properties = {}) =>
  make("button", { type: "button", onclick, ...properties }, words);

/**
 * Change an element's words only if they differ, so that a screen reader does not repeat them.
 * @type {(element: Element, words: string) => void}
 */
export function say(element, words) {
  if (element.textContent !== words) element.textContent = words;
}
