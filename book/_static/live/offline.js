// Asks the service worker to keep this page, and runs the button that keeps the whole book.
// The panel's data-state is "idle", "kept", "saving", "whole" or "failed".

const ROOT = new URL("../../", import.meta.url);
const TEXT = {
  kept: "This page now works offline.",
  whole: "The whole book is on this device, and works offline. A browser may clear it if you do not visit for a while.",
  stopped: "The download stopped. Press the button to continue when you are online.",
  full: "This device has no room for the whole book.",
};

const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

let registered;

/** The newest edition's service worker. It may still be waiting for the old one to finish, which can take minutes. */
async function serviceWorker() {
  registered ??= navigator.serviceWorker.register(new URL("service-worker.js", ROOT)).then(async (registration) => {
    if (registration.active) await registration.update().catch(() => undefined);
    while (registration.installing) await pause(100);
    if (!registration.waiting && !registration.active) throw new Error("The service worker could not be installed.");
    return registration;
  });
  try {
    const { waiting, active } = await registered;
    return waiting ?? active;
  } catch (error) {
    registered = undefined;
    throw error;
  }
}

async function ask(...request) {
  const { port1, port2 } = new MessageChannel();
  (await serviceWorker()).postMessage(request, [port2]);
  const { data } = await new Promise((done) => {
    port1.onmessage = done;
  });
  if (data.error) throw Object.assign(new Error(`${request[0]} failed.`), { name: data.error });
  return data.value;
}

/** Keep this page, with the Python that it may need. Gives whether that could be done. */
export async function keepOffline(withPython = true) {
  try {
    await ask("keepPage", { url: location.href, script: import.meta.url, withPython });
    return true;
  } catch {
    return false;
  }
}

/** Keep this page, get ready for the next, and offer to keep the rest. */
export async function begin() {
  if (!("serviceWorker" in navigator)) return;
  const panel = document.querySelector(".offline");
  const sparing = navigator.connection?.saveData;
  const usesPython = document.querySelector("meta[name=python-packs]");
  const ready = await serviceWorker().catch(() => undefined);
  if (ready && panel) enliven(panel);
  // The snapshot comes first, because it is what makes the next page quick.
  if (ready && usesPython && !sparing) await Promise.all([keepOffline(false), prepareNextPage()]);
  const kept = await keepOffline(!sparing);
  if (panel?.dataset.state !== "idle") return;
  if (!kept) panel.dataset.state = "failed";
  else await showKept(panel, sparing && usesPython ? "" : TEXT.kept);
}

async function prepareNextPage() {
  const { makeForEveryPage } = await import("./snapshot.js");
  await makeForEveryPage().catch(console.warn);
}

function show(panel, state, text) {
  panel.dataset.state = state;
  panel.querySelector("[role=status]").textContent = text;
  panel.querySelector("button").ariaDisabled = state === "saving";
  panel.querySelector("button").hidden = state === "whole";
}

const total = (files) => files.reduce((sum, [, size]) => sum + size, 0);

async function showKept(panel, text) {
  const missing = await ask("missing");
  if (panel.dataset.state !== "idle") return;
  if (missing.length) show(panel, "kept", `${text} The rest of the book is ${Math.ceil(total(missing) / 1e6)} MB.`);
  else show(panel, "whole", TEXT.whole);
}

function enliven(panel) {
  panel.hidden = false;
  panel.querySelector("button").addEventListener("click", async () => {
    if (panel.dataset.state === "saving") return;
    show(panel, "saving", "Saving… 0%");
    navigator.storage?.persist?.();
    try {
      const missing = await ask("missing");
      for (const [place, [path]] of missing.entries()) {
        await ask("keep", path);
        // Whole tens of percent keep a screen reader from chattering.
        const text = `Saving… ${10 * Math.floor((10 * total(missing.slice(0, place + 1))) / total(missing))}%`;
        if (!panel.textContent.includes(text)) show(panel, "saving", text);
      }
      await ask("wantWhole");
      show(panel, "whole", TEXT.whole);
    } catch (error) {
      show(panel, "failed", error.name === "QuotaExceededError" ? TEXT.full : TEXT.stopped);
    }
  });
}
