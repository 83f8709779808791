import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Lets keys press the buttons that name them, unless the focus is at work outside `area`. */
export function useShortcuts(area: RefObject<HTMLElement>): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const [element, focused] = [area.current, document.activeElement];
      if (!element || !(element.contains(focused) || focused?.contains(element))) return;
      if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
      // Digits go by position, which suits AZERTY too.
      const key = /^Digit(\d)$/.exec(event.code)?.[1] ?? event.key.toLowerCase();
      const button = [...element.querySelectorAll("button")].find(
        (button) => button.getAttribute("aria-keyshortcuts")?.toLowerCase() === key,
      );
      if (!button) return;
      event.preventDefault();
      button.click();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}
