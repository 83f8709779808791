import { effect, signal, type Signal } from "@preact/signals";

// Browsers may forbid storage, or have it full. What is written then lasts as long as the page.
const unsaved = new Map<string, string>();

const listeners: ((name: string) => void)[] = [];

export function onSave(listener: (name: string) => void): void {
  listeners.push(listener);
}

/** What is stored under `name`, or undefined if it is missing or damaged. */
export function load(name: string): unknown {
  try {
    const text = unsaved.get(name) ?? localStorage.getItem(`chiche.${name}`);
    return text === null ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Whether it will outlast the page. */
export function save(name: string, value: unknown): boolean {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(`chiche.${name}`, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
  }
  for (const listener of listeners) listener(name);
  return !unsaved.has(name);
}

/** Removes all that is stored under a name that begins with `start`. */
export function removeAll(start: string): void {
  for (const name of unsaved.keys()) if (name.startsWith(start)) unsaved.delete(name);
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(`chiche.${start}`));
    for (const key of keys) localStorage.removeItem(key);
  } catch {
    // Storage is forbidden, and so holds nothing.
  }
}

/** A setting that this browser remembers once it has been changed. */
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
