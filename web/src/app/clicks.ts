// The first half of a double click can put another button under the pointer, such as the next
// turn's. The second half was not meant for it.

/** Quicker and nearer than a finger goes to a button that it has only just seen. */
const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PIXELS = 24;

let first: MouseEvent | undefined;
let repeatable: Element | null = null;

/** What this click has done must not be done twice, even by the same button. */
export function spendClick(): void {
  repeatable = null;
}

function isSecondHalf(event: MouseEvent): boolean {
  if (!first || event.detail < 2) return false;
  if ((event as PointerEvent).pointerType !== "touch") return true;
  const distance = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
  return distance < DOUBLE_TAP_PIXELS && event.timeStamp - first.timeStamp < DOUBLE_TAP_MS;
}

export function guardDoubleClicks(): void {
  const guard = (event: MouseEvent) => {
    const control = event.target instanceof Element ? event.target.closest("button, a") : null;
    if (!isSecondHalf(event)) {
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
