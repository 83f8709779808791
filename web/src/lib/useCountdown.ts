import { useEffect, useState } from "preact/hooks";

/** Returns the whole seconds until a time by `Date.now()`, and renders again as they pass. */
export function useCountdown(time: number): number {
  const [, tick] = useState(0);
  const left = Math.max(0, time - Date.now());
  useEffect(() => {
    if (!left) return;
    const timer = setTimeout(() => tick(Date.now()), left % 1000 || 1000);
    return () => clearTimeout(timer);
  });
  return Math.ceil(left / 1000);
}
