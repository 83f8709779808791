import { effect, signal, type Signal } from "@preact/signals";

// A browser may block storage, or it may be full. Values are then kept in memory until the page
// closes.
const unsaved = new Map<string, string>();

/** Returns what is stored under `name`, or undefined if it is missing or damaged. */
export function load(name: string): unknown {
  try {
    const text = unsaved.get(name) ?? localStorage.getItem(`chiche.${name}`);
    return text === null ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Stores a value, and returns whether it will outlast the page. */
export function save(name: string, value: unknown): boolean {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(`chiche.${name}`, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
  }
  return !unsaved.has(name);
}

/** Returns the names in storage that begin with `start`. */
export function storedNames(start: string): string[] {
  const names = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith("chiche.")) names.add(key.slice("chiche.".length));
    }
  } catch {
    // Storage is blocked, so it holds nothing.
  }
  return [...names].filter((name) => name.startsWith(start));
}

export function remove(name: string): void {
  unsaved.delete(name);
  try {
    localStorage.removeItem(`chiche.${name}`);
  } catch {
    // Storage is blocked, so it holds nothing.
  }
}

/** Returns a signal whose value is saved in this browser whenever it changes. */
export function setting(name: string, initial: boolean): Signal<boolean>;
export function setting(name: string, initial: string): Signal<string>;
export function setting(name: string, initial: boolean | string): Signal<unknown> {
  const stored = load(name);
  const value = signal(typeof stored === typeof initial ? stored : initial);
  let saved = value.peek();
  effect(() => {
    if (value.value !== saved) save(name, (saved = value.value));
  });
  return value;
}
