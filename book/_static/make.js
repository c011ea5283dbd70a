export * from "./lib/dom.js";
