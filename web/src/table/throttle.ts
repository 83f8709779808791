/** Limits `action` to one call in `milliseconds`. The first call and the last one are always made. */
export function throttle<Value>(
  milliseconds: number,
  action: (value: Value) => void,
): (value: Value) => void {
  let isWaiting = false;
  let held: { value: Value } | null = null;
  const call = (value: Value): void => {
    if (isWaiting) {
      held = { value };
      return;
    }
    isWaiting = true;
    held = null;
    action(value);
    setTimeout(() => {
      isWaiting = false;
      if (held) call(held.value);
    }, milliseconds);
  };
  return call;
}
