// Brings the page to life. This one is a classic script, because a page opened from a file may not
// load modules and should still say why its explorers do not move.
{
  // Each script's `enliven` is called for every element that matches. Others name their own in data-script.
  const SCRIPTS = {
    "form.explorer": "live/explorer.js",
    "form.exercise": "live/exercise.js",
    "figure.picture": "figures.js",
    "blockquote.guess": "work/guess.js",
    "#contents": "work/progress.js",
    "article > section > h1": "work/leftovers.js",
    "article:has(.cell > .cell_input)": "editor/notebook.js",
  };
  const jobs = [
    ...Object.entries(SCRIPTS).flatMap(([selector, script]) =>
      [...document.querySelectorAll(selector)].map((element) => [element, script]),
    ),
    ...[...document.querySelectorAll("[data-script]")].map((element) => [element, element.dataset.script]),
  ];

  for (const [element, script] of jobs) {
    const explain = (reason) => {
      const status = element.querySelector(":scope > [role=status]");
      if (status) status.textContent = `This cannot run, because ${reason}`;
    };
    if (location.protocol === "file:") {
      explain("the page was opened from a file. Serve the book with “make serve”.");
    } else {
      import(`../${script}`).then(
        ({ enliven }) => enliven(element),
        () => explain("its script did not load. Reload the page to try again."),
      );
    }
  }

  // The work that can wait until the reader has their answer.
  async function catchUp() {
    try {
      const { python } = await import("./python.js");
      do await new Promise((done) => setTimeout(done, 100));
      while (python.busy);
    } finally {
      document.documentElement.classList.remove("hurried");
    }
    const { begin } = await import("./offline.js");
    await begin();
  }
  if (location.protocol !== "file:") addEventListener("load", () => catchUp().catch(console.warn));
}
