// @ts-check
// Lets a reader save a figure, as an SVG file in dark ink on white.

import { button } from "./lib/dom.js";
import { saveFile } from "./lib/save.js";

/** @param {HTMLElement} figure */
export function enliven(figure) {
  const drawing = figure.querySelector("svg");
  if (!drawing) return;
  const save = () => {
    const copy = /** @type {SVGElement} */ (drawing.cloneNode(true));
    copy.setAttribute("style", "color: #1f2328; background: #fff; font-family: sans-serif");
    const number = [...document.querySelectorAll("figure.picture")].indexOf(figure) + 1;
    const page = location.pathname.replace(/.*\/|\.html$/g, "");
    saveFile(`${page}-figure-${number}.svg`, new XMLSerializer().serializeToString(copy), "image/svg+xml");
  };
  figure.append(button("Download", save, { className: "save-figure", "aria-label": "Download this figure" }));
}
