import { useEffect, useState } from "preact/hooks";

export interface Loaded<Value> {
  value?: Value;
  error?: Error;
}

/** What `load` gives, loaded again when `keys` change. The old value stays until then. */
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
