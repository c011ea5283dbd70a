// An explorer's controls, read and written as the strings that Python expects.

import { make } from "../lib/dom.js";

const NO_TICKS = "-";

const controlsOf = (form) => [...form.querySelectorAll(".controls [name]")];
export const named = (form, name) => controlsOf(form).find((control) => control.name === name);

export function read(form) {
  const value = (control) => (control.type === "checkbox" ? String(control.checked) : control.value);
  return Object.fromEntries(controlsOf(form).map((control) => [control.name, value(control)]));
}

/** Set the controls that `settings` names. One that cannot hold its value keeps the nearest it can. */
export function write(form, settings) {
  for (const control of controlsOf(form)) {
    const value = settings[control.name];
    if (value === undefined) continue;
    if (Number(value) > Number(control.max) && control.dataset.high) control.max = control.dataset.high;
    if (control.type === "checkbox") control.checked = value === "true";
    else if (!control.options || [...control.options].some((option) => option.value === value)) control.value = value;
  }
  for (const slider of form.querySelectorAll(".slider [name]")) {
    const typed = slider.parentElement.querySelector(".value");
    const value = settings[slider.name] ?? slider.value;
    const beingTyped = typed === document.activeElement && !(slider.name in settings);
    if (typed.value !== value && !beingTyped) typed.value = value;
  }
}

/** Whether text might name or number people. An address reaches servers' logs, so that stays out of it. */
export function isPrivate(form, name, value) {
  const control = named(form, name);
  if (!control.matches("textarea, .ticks input") || "public" in control.dataset) return false;
  return name === "names" || /\p{L}/u.test(value) || (value.includes("\n") && /\d{5}/.test(value));
}

/** The boxes of several lines that hold something of the reader's own. */
export const filledIn = (form, defaults) =>
  controlsOf(form).filter(
    (control) => control.rows > 1 && control.value.trim() && control.value !== defaults[control.name],
  );

/** The settings that a press on a counter's button changes. */
export function press(button, settings, defaults) {
  const { counts, step, max, resets = "" } = button.dataset;
  const next = Number(settings[counts]) + Number(step);
  const changes = { [counts]: next <= Number(max) ? String(next) : defaults[counts] };
  for (const name of resets.split(" ").filter(Boolean)) changes[name] = defaults[name];
  return changes;
}

/** The other settings that change when the reader moves `control`: a tick's list, or the ticks of a paste. */
export function knockOn(control, defaults) {
  const ticks = control.closest(".ticks");
  if (ticks) {
    const ticked = [...ticks.querySelectorAll(":checked")].map((box) => box.value);
    return { [ticks.querySelector("[name]").name]: ticked.join(",") || NO_TICKS };
  }
  const about = controlsOf(control.form).filter((other) => other.dataset.about === control.name);
  return Object.fromEntries(about.map(({ name }) => [name, defaults[name]]));
}

/**
 * Obey the limits that an answer carries, and return the settings that changed.
 * `capped` holds the value that each slider had before a limit lowered it, and returns to when the limit allows.
 * So the scores survive when a goal of 25 is typed, although the goal is 2 for a moment.
 */
export function follow(form, capped = {}) {
  const limits = JSON.parse(form.querySelector("output data.limits")?.value ?? "{}");
  const changes = {};
  for (const [name, { most, boxes }] of Object.entries(limits)) {
    const control = named(form, name);
    if (boxes) {
      offer(control.closest(".ticks"), boxes);
      continue;
    }
    const wanted = Number(capped[name] ?? control.value);
    if (wanted > most && control.type === "range") capped[name] = String(wanted);
    else delete capped[name];
    if (Math.min(wanted, most) !== Number(control.value)) changes[name] = String(Math.min(wanted, most));
    control.max = most;
    for (const button of control.parentElement.querySelectorAll("[data-counts]")) {
      // Not `disabled`, which would throw the keyboard's focus back to the top of the page.
      button.setAttribute("aria-disabled", Number(control.value) >= most);
    }
  }
  if (Object.keys(changes).length) write(form, changes);
  return changes;
}

function offer(ticks, boxes) {
  const list = ticks.querySelector(".boxes");
  const focused = list.querySelector(":focus")?.value;
  const inputs = boxes.map(([value, , checked]) => make("input", { type: "checkbox", value, checked }));
  list.replaceChildren(...inputs.map((input, place) => make("label", {}, input, boxes[place][1])));
  inputs.find((input) => input.value === focused)?.focus({ preventScroll: true });
  ticks.hidden = !boxes.length;
}
