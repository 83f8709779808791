import { signal } from "@preact/signals";

const root = new URL(document.baseURI);

function pathOf(address: URL | Location): string {
  return address.pathname.slice(root.pathname.length).replace(/\/$/, "");
}

/** The page being shown, such as "t/abc", under whatever prefix the site has. */
export const path = signal(pathOf(location));

export function navigate(to: string): void {
  const address = new URL(to, root);
  history.pushState(null, "", address);
  path.value = pathOf(address);
  scrollTo(0, 0);
}

/** Opens the site's own links without loading the page again. */
export function followLinks(): void {
  addEventListener("popstate", () => (path.value = pathOf(location)));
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

/** The value of `name` after the # of the address, a part that is never sent to the server. */
export function fragmentValue(name: string): string | null {
  return new URLSearchParams(location.hash.slice(1)).get(name);
}
