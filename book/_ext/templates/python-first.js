if (location.protocol !== "file:" && /[?&]\w+\.\w+=|\/practice\.html/.test(location.href)) {
  const { src, parts } = document.currentScript.dataset;
  const worker = new Worker(src, { type: "module" });
  const events = [];
  worker.onmessage = worker.onerror = (event) => events.push(event);
  worker.postMessage({ parts: parts.match(/\S+/g) ?? [] });
  window.earlyPython = { worker, events };
  // After a reload or Back, the browser needs the whole page to find the reader's place.
  const arriving = performance.getEntriesByType("navigation")[0]?.type === "navigate";
  document.documentElement.classList.toggle("hurried", arriving);
}
