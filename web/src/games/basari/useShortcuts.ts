import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isMeantElsewhere } from "../../lib/keys";

/** Makes each key click the button in `area` that has it as its `aria-keyshortcuts`. */
export function useShortcuts(area: RefObject<HTMLElement>): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const element = area.current;
      if (!element || element.closest("[inert]") || event.repeat || isMeantElsewhere(event)) return;
      // Digits are matched by the key's position, since AZERTY keyboards need Shift to type them.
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
