// Ignores the second click of a double click if it lands on another control. The first click can
// put a new button under the pointer, such as the next turn's.

/**
 * Two taps within this time and distance are a double tap: nobody reacts to a new button so fast.
 */
const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PIXELS = 24;

let first: MouseEvent | undefined;
let repeatable: Element | null = null;

/** Makes a double click's second click be ignored, even if it lands on the same button. */
export function spendClick(): void {
  repeatable = null;
}

function isSecondClick(event: MouseEvent): boolean {
  if (!first || event.detail < 2) return false;
  if ((event as PointerEvent).pointerType !== "touch") return true;
  const distance = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
  return distance < DOUBLE_TAP_PIXELS && event.timeStamp - first.timeStamp < DOUBLE_TAP_MS;
}

export function guardDoubleClicks(): void {
  const guard = (event: MouseEvent) => {
    const control = event.target instanceof Element ? event.target.closest("button, a") : null;
    if (!isSecondClick(event)) {
      first = event;
      repeatable = control;
    } else if (control && control !== repeatable) {
      event.stopPropagation();
      event.preventDefault();
    }
  };
  // A key that is held down presses whatever has the focus, again and again.
  const guardHeldKey = (event: KeyboardEvent) => {
    if (event.key === "Enter" && event.repeat && event.target !== repeatable)
      event.preventDefault();
  };
  addEventListener("click", guard, { capture: true });
  addEventListener("keydown", guardHeldKey, { capture: true });
}
