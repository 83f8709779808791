/** Calls `action` at most once in `milliseconds`, at once if it can, and always with the last value. */
export function throttle<Value>(
  milliseconds: number,
  action: (value: Value) => void,
): (value: Value) => void {
  let isResting = false;
  let held: { value: Value } | null = null;
  const call = (value: Value): void => {
    if (isResting) {
      held = { value };
      return;
    }
    isResting = true;
    held = null;
    action(value);
    setTimeout(() => {
      isResting = false;
      if (held) call(held.value);
    }, milliseconds);
  };
  return call;
}
