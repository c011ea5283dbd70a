// Runs jobs one step at a time, reading the page's messages between steps, so that a long
// simulation gives way to a newer request. The first message names the parts to start with.
// After that, a message with no job's name drops that job.

import { boot } from "./boot.js";
import * as snapshot from "./snapshot.js";

// A step cannot be interrupted, so sharpening waits this many milliseconds for a slider to rest.
const REST = 100;

const queue = [];
let dispatch = null;
let running = null;
let loading = true;

/** Tell the page something about the running job, which shows that any loading is over. */
function post(kind, value) {
  if (loading) report({ state: "ready" });
  postMessage({ id: running?.id, kind, value });
}

async function fail(error) {
  console.error(error);
  dispatch = null;
  await snapshot.forget();
  postMessage({ kind: "failed" });
}

function report(status) {
  loading = status.state === "loading";
  postMessage({ kind: "status", value: status });
}

// Unlike a timer, a message to ourselves is not slowed down in a background tab.
const alarm = new MessageChannel();
let alarmSet = false;
let resting;
alarm.port1.onmessage = () => {
  alarmSet = false;
  step();
  clearTimeout(resting);
  if (queue[0]?.stepsTaken === 1) resting = setTimeout(wake, REST);
  else wake();
};

function wake() {
  if (alarmSet || !dispatch || !queue.length) return;
  alarmSet = true;
  alarm.port2.postMessage(null);
}

function step() {
  running = queue.shift();
  if (!running) return;
  try {
    running.steps ??= dispatch.steps(running.name, running.args, post);
    running.stepsTaken += 1;
    const { done } = running.steps.next();
    if (done) running.steps.destroy();
    else queue.push(running);
  } catch (error) {
    // A job's own errors are caught in Python. Any other, such as running out of memory, leaves Pyodide unusable.
    fail(error);
  }
}

self.onmessage = ({ data: job }) => {
  if (job.parts) {
    start(job.parts).catch(fail);
  } else if (job.name) {
    // New jobs run in the order asked, and before any that has answered already.
    const begun = queue.findIndex(({ steps }) => steps);
    queue.splice(begun < 0 ? queue.length : begun, 0, { ...job, stepsTaken: 0 });
    wake();
  } else {
    const place = queue.findIndex(({ id }) => id === job.id);
    if (place >= 0) queue.splice(place, 1)[0].steps?.destroy();
  }
};

async function start(parts) {
  const { pyodide, kept } = await boot(parts, report);
  // What a reader's code prints goes to the page through worker/showing.py. Anything else is dropped.
  const discard = { write: (bytes) => bytes.length };
  pyodide.setStdout(discard);
  pyodide.setStderr(discard);
  pyodide.setStdin({ error: true });
  dispatch = pyodide.pyimport("worker.dispatch");
  report({ state: "ready" });
  wake();
  await kept;
  postMessage({ kind: "kept" });
}
