import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isMeantElsewhere } from "../shared/keys";

/** Lets keys press the buttons in `area` that name them. */
export function useShortcuts(area: RefObject<HTMLElement>): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const element = area.current;
      if (!element || element.closest("[inert]") || event.repeat || isMeantElsewhere(event)) return;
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
