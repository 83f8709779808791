/* eslint-disable chiche/oldest-browsers -- Used only where the browser has it. */
import { useEffect } from "preact/hooks";

/** Keeps the screen on, where the browser allows it: only over HTTPS or on localhost. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || !("wakeLock" in navigator)) return;
    let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
    const release = () => void lock.then((held) => held?.release());
    const request = () => {
      release();
      // A refusal, as on a low battery, only lets the screen sleep as usual.
      if (!document.hidden) lock = navigator.wakeLock.request().catch(() => null);
    };
    request();
    // The browser drops the lock whenever the page is hidden.
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      release();
    };
  }, [isWanted]);
}
