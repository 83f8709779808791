import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";

const root = new URL(document.baseURI);

function pathOf(address: URL | Location): string {
  return address.pathname.slice(root.pathname.length).replace(/\/$/, "");
}

/** The page being shown, such as "t/abc", under whatever prefix the site has. */
export const path = signal(pathOf(location));

/** Counts the links that were opened on their own page, and so changed only what follows the #. */
export const fragmentChanges = signal(0);

/** Shows another page. With `replaces`, the Back button skips the page that is left. */
export function navigate(to: string, { replaces = false } = {}): void {
  const address = new URL(to, root);
  history[replaces ? "replaceState" : "pushState"](null, "", address);
  if (path.peek() === pathOf(address)) fragmentChanges.value++;
  path.value = pathOf(address);
  scrollTo(0, 0);
}

/** Opens the site's own links without loading the page again. */
export function followLinks(): void {
  addEventListener("popstate", () => (path.value = pathOf(location)));
  addEventListener("hashchange", () => fragmentChanges.value++);
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const isPlain = !(
      event.button ||
      event.ctrlKey ||
      event.metaKey ||
      event.shiftKey ||
      event.altKey
    );
    if (!link || !isPlain || link.target || link.hasAttribute("download")) return;
    if (event.defaultPrevented || !link.href.startsWith(root.href)) return;
    event.preventDefault();
    navigate(link.href);
  });
}

/**
 * Returns a parameter from the URL's fragment, which browsers never send to the server.
 * A value is a word or a list of words, so punctuation that a chat program attached is left out.
 */
export function fragmentValue(name: string): string | null {
  const value = new URLSearchParams(location.hash.slice(1)).get(name);
  return value?.match(/^[\w-]*(?:,[\w-]+)*/)?.[0] ?? null;
}

/** As `fragmentValue`, and read again when a link is pasted over the address. */
export function useFragmentValue(name: string): string | null {
  return useMemo(() => fragmentValue(name), [fragmentChanges.value]);
}
