// A board's keys work wherever the focus is, except where a control needs the key for itself.

/** The controls that have the focus only because they were clicked or tapped. */
let clicked = new WeakSet<Element>();

export function followFocus(): void {
  const notePress = ({ target }: PointerEvent) => {
    const control = target instanceof Element && target.closest("button, a");
    if (control) clicked.add(control);
  };
  const noteTab = ({ key }: KeyboardEvent) => {
    if (key === "Tab") clicked = new WeakSet();
  };
  addEventListener("pointerdown", notePress, { capture: true });
  addEventListener("keydown", noteTab, { capture: true });
}

/** Returns whether a key press is for something other than the board, such as the chat. */
export function isMeantElsewhere(event: KeyboardEvent): boolean {
  const { target, key, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey || !(target instanceof HTMLElement)) return true;
  if (target.matches("input[type=range]")) return /^(Arrow|Page)/.test(key);
  if (target.matches("input, textarea, select")) return true;
  // A button keeps the focus after a click, but Enter is then for the board, not for that button.
  const pressesControl = (key === "Enter" || key === " ") && target.matches("button, a, summary");
  return pressesControl && !clicked.has(target);
}
