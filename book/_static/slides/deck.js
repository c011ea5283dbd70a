// @ts-check
// A lesson's deck: reveal.js, with fresh numbers in its questions and type that fits each slide.

import { Notes, Reveal } from "../bundles/reveal.js";

const [WIDTH, HEIGHT] = [1280, 720];
// The sizes of type to try, in the slide's own pixels.
const [LARGEST, SMALLEST] = [40, 16];

/** @param {HTMLElement} root */
export async function enliven(root) {
  const printing = location.search.includes("print-pdf");
  const slides = /** @type {HTMLElement[]} */ ([...root.querySelectorAll(".slides > section")]);
  for (const slide of slides.filter((each) => each.querySelector("template"))) {
    const steps = Math.floor(Math.random() * (slide.querySelectorAll("template").length + 1));
    for (let step = 0; step < steps; step++) nextVersion(slide);
    slide.querySelector(".again")?.addEventListener("click", (event) => {
      nextVersion(slide);
      fit(slide);
      deck.syncSlide(slide);
      deck.navigateFragment(-1);
      // Or the space bar would press it again.
      /** @type {HTMLElement} */ (event.target).blur();
    });
  }
  for (const frame of root.querySelectorAll("iframe")) {
    if (printing) frame.remove();
    else passKeysOn(frame);
  }
  root.classList.toggle("printing", printing);

  const deck = new Reveal(root, {
    width: WIDTH,
    height: HEIGHT,
    margin: 0,
    center: false,
    hash: true,
    transition: "none",
    slideNumber: "c/t",
    pdfSeparateFragments: false,
    scrollActivationWidth: 0,
    plugins: [Notes],
  });
  // A slide, and an explorer in it, can be measured only while it is on show.
  const refit = () => {
    for (const slide of printing ? slides : slides.filter((each) => each.matches(".present"))) {
      fit(slide);
      slide.querySelector("iframe")?.contentWindow?.dispatchEvent(new Event("resize"));
    }
  };
  for (const event of ["ready", "slidechanged"]) deck.on(event, refit);
  document.fonts.addEventListener("loadingdone", refit);
  deck.on("pdf-ready", async () => {
    await document.fonts.ready;
    refit();
    print();
  });
  await deck.initialize();

  /** @param {HTMLIFrameElement} frame A clicker's keys still turn the slides after a control has been touched. */
  function passKeysOn(frame) {
    const listen = () => frame.contentWindow?.addEventListener("keydown", turn, { capture: true });
    frame.addEventListener("load", listen);
    listen();
  }

  /** @param {KeyboardEvent} event */
  function turn(event) {
    if (event.key !== "PageDown" && event.key !== "PageUp") return;
    event.preventDefault();
    window.focus();
    if (event.key === "PageDown") deck.next();
    else deck.prev();
  }
}

/** @param {HTMLElement} slide The version on show goes to the back of the line. */
function nextVersion(slide) {
  const [shown, waiting] = [slide.querySelector(".version"), slide.querySelector("template")];
  if (!shown || !waiting) return;
  [shown.innerHTML, waiting.innerHTML] = [waiting.innerHTML, shown.innerHTML];
  waiting.parentElement?.append(waiting);
}

/** @param {HTMLElement} slide Use the largest type with which nothing spills. */
function fit(slide) {
  const body = /** @type {HTMLElement} */ (slide.querySelector(".body"));
  for (let size = LARGEST; size >= SMALLEST; size--) {
    body.style.setProperty("--type", `${size}px`);
    if (body.scrollHeight <= body.clientHeight && body.scrollWidth <= body.clientWidth) return;
  }
}
