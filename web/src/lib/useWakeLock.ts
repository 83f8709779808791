/* eslint-disable chiche/oldest-browsers -- Used only where the browser has it. */
import { useEffect } from "preact/hooks";

/** Keeps the screen on, where the browser allows it: only over HTTPS or on localhost. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || !("wakeLock" in navigator)) return;
    let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
    let isHeld = false;
    const release = () => void lock.then((held) => held?.release());
    const request = () => {
      release();
      isHeld = false;
      if (document.hidden) return;
      // A refusal, as on a low battery, only lets the screen sleep as usual.
      lock = navigator.wakeLock.request().catch(() => null);
      void lock.then((held) => (isHeld = held !== null));
    };
    request();
    const listeners = new AbortController();
    const { signal } = listeners;
    // The browser drops the lock whenever the page is hidden.
    document.addEventListener("visibilitychange", request, { signal });
    // Safari grants a page its first lock only just after a tap.
    addEventListener("click", () => isHeld || request(), { signal, capture: true });
    return () => {
      listeners.abort();
      release();
    };
  }, [isWanted]);
}
