// @ts-check
// The formula sheet's Print button.

import { button, make } from "./lib/dom.js";

const printButton = button("Print this sheet", () => print());
document.querySelector("#formula-sheet > p")?.after(make("p", { className: "screen-only" }, printButton));
