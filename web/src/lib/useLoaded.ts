import { useEffect, useState } from "preact/hooks";

export interface Loaded<Value> {
  value?: Value;
  error?: Error;
}

/**
 * Calls `load`, and again when `keys` change. The old value is returned until the new one arrives.
 */
export function useLoaded<Value>(load: () => Promise<Value>, keys: unknown[]): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  useEffect(() => {
    let isWanted = true;
    if (loaded.error) setLoaded({ value: loaded.value });
    load().then(
      (value) => isWanted && setLoaded({ value }),
      (error: Error) => isWanted && setLoaded((old) => ({ value: old.value, error })),
    );
    return () => (isWanted = false);
  }, keys);
  return loaded;
}
