// What a slider needs beyond the browser's own: a number to type, and deafness to a scrolling finger.

// Pixels that a finger travels before its direction is clear.
const SLOP = 8;

/** `change(settings)` hears of typed numbers. The slider's own moves reach the form as usual. */
export function enliven(control, change) {
  const slider = control.querySelector("[type=range]");
  const typed = control.querySelector("[type=number]");
  ignoreScrolling(slider);

  // The 1 of 12 may be out of range, so only a finished number is refused.
  typed.addEventListener("input", (event) => {
    event.stopPropagation();
    const fits = typed.validity.valid && typed.value === String(typed.valueAsNumber);
    if (fits && typed.valueAsNumber <= Number(slider.max)) change({ [slider.name]: typed.value });
  });
  typed.addEventListener("change", () => {
    if (typed.value === "") typed.value = slider.value;
    else if (typed.value !== slider.value) change({ [slider.name]: String(typed.valueAsNumber) });
  });
  typed.addEventListener("focus", () => typed.select());
  // Browsers turn the wheel into steps of a number that has the focus.
  typed.addEventListener("wheel", () => typed.blur(), { passive: true });
}

/**
 * A browser moves a slider as soon as it is touched. Hold that back until the touch looks like a tap or a drag,
 * and undo it if the browser then takes the touch for a scroll after all.
 */
function ignoreScrolling(slider) {
  // Its `is` goes from "unclear" to "move" or "scroll".
  let touch = null;

  function settle(is, value = slider.value) {
    touch.is = "move";
    if (value !== slider.value) {
      slider.value = value;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
    }
    touch.is = is;
  }

  slider.addEventListener("pointerdown", ({ pointerType, screenX, screenY }) => {
    touch = pointerType === "mouse" ? null : { is: "unclear", screenX, screenY, before: slider.value };
  });
  slider.addEventListener("input", (event) => {
    if (!touch || touch.is === "move") return;
    event.stopPropagation();
    touch.held = slider.value;
    slider.value = touch.before;
  });
  slider.addEventListener("pointermove", ({ screenX, screenY }) => {
    if (touch?.is !== "unclear") return;
    const [across, down] = [Math.abs(screenX - touch.screenX), Math.abs(screenY - touch.screenY)];
    if (down > SLOP && down >= across) settle("scroll");
    else if (across > SLOP) settle("move", touch.held);
  });
  slider.addEventListener("pointercancel", () => touch && settle("scroll", touch.before));
  slider.addEventListener("pointerup", () => touch?.is === "unclear" && settle("move", touch.held));
  // A scroll cancels the pointer, but the slider goes on hearing the touch until it ends.
  for (const end of ["touchend", "touchcancel"]) {
    slider.addEventListener(end, () => {
      const ended = touch;
      setTimeout(() => {
        if (touch === ended) touch = null;
      });
    });
  }
}
