import { useEffect, useState } from "preact/hooks";
import { ApiError } from "./api";

const FIRST_RETRY_MS = 1_000;
const LONGEST_RETRY_MS = 10_000;

export interface Loaded<Value> {
  value?: Value;
  error?: Error;
}

/**
 * Calls `load`, and again when `keys` change. The old value is returned until the new one arrives.
 * While the server cannot be reached, the error is returned and `load` is called again and again,
 * so it must be safe to repeat.
 */
export function useLoaded<Value>(load: () => Promise<Value>, keys: unknown[]): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  useEffect(() => {
    let isWanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const attempt = (wait: number) =>
      load().then(
        (value) => isWanted && setLoaded({ value }),
        (error: Error) => {
          if (!isWanted) return;
          setLoaded((old) => ({ value: old.value, error }));
          if (error instanceof ApiError && error.isOutage) {
            timer = setTimeout(() => void attempt(Math.min(2 * wait, LONGEST_RETRY_MS)), wait);
          }
        },
      );
    if (loaded.error) setLoaded({ value: loaded.value });
    void attempt(FIRST_RETRY_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, keys);
  return loaded;
}
