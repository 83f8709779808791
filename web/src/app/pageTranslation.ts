// A browser that translates a page replaces its text nodes, or merges them. Preact goes on writing
// to the nodes that it made, so the page would keep saying "Turn 1/8" for the rest of the game.
// Here, an element that was translated gets its own nodes back as soon as Preact changes one of
// them. The browser then translates the new text, and what has not changed is left alone.
import { options } from "preact";

const translated = new WeakSet<Node>();

export function survivePageTranslation(root: Node): void {
  const observer = new MutationObserver(noteTranslations);
  observer.observe(root, { subtree: true, childList: true, characterDataOldValue: true });
  // Preact's own changes are told from the browser's by when they happen.
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      noteTranslations(observer.takeRecords());
      try {
        render();
      } finally {
        observer.takeRecords();
      }
    });
}

function noteTranslations(records: MutationRecord[]): void {
  for (const { type, target, removedNodes } of records) {
    const isMerged = type === "characterData" && !target.textContent;
    const isReplaced = [...removedNodes].some((node) => node instanceof Text);
    const parent = isMerged ? target.parentNode : isReplaced ? target : null;
    if (parent && !translated.has(parent)) restoreOnChange(parent, records);
  }
}

/** Makes `parent` look untouched to Preact, and makes it so when Preact changes it. */
function restoreOnChange(parent: Node, records: MutationRecord[]): void {
  const children = childrenBefore(parent, records);
  const texts = new Map(
    children
      .filter((node) => node instanceof Text)
      .map((node) => [node, textBefore(node, records)]),
  );
  const overridden: [Node, string][] = [];
  const override = (node: Node, name: string, descriptor: PropertyDescriptor) => {
    Object.defineProperty(node, name, { ...descriptor, configurable: true });
    overridden.push([node, name]);
  };

  // An element among the texts may have been swapped for a copy, which no change would reach.
  const swapped = new MutationObserver(restore);
  for (const child of children) {
    if (child instanceof Element && !parent.contains(child)) {
      swapped.observe(child, { subtree: true, childList: true, characterData: true });
    }
  }

  function restore() {
    swapped.disconnect();
    translated.delete(parent);
    for (const [node, name] of overridden) Reflect.deleteProperty(node, name);
    for (const node of [...parent.childNodes]) if (!children.includes(node)) node.remove();
    // Only what is out of place is moved, since moving an element takes its focus.
    children.forEach((child, index) => {
      const there = parent.childNodes[index] ?? null;
      if (there !== child) parent.insertBefore(child, there);
    });
    for (const [node, text] of texts) node.data = text;
  }

  translated.add(parent);
  children.forEach((child, index) => {
    override(child, "parentNode", { value: parent });
    override(child, "nextSibling", { value: children[index + 1] ?? null });
  });
  for (const node of texts.keys()) {
    const set = (text: string) => (restore(), (node.data = text));
    override(node, "data", { get: () => node.nodeValue, set });
  }
  override(parent, "insertBefore", {
    value: (node: Node, before: Node | null) => (restore(), parent.insertBefore(node, before)),
  });
  override(parent, "removeChild", { value: (node: Node) => (restore(), parent.removeChild(node)) });
}

function childrenBefore(parent: Node, records: MutationRecord[]): Node[] {
  let children: Node[] = [...parent.childNodes];
  for (const { target, addedNodes, removedNodes, previousSibling } of records.toReversed()) {
    if (target !== parent) continue;
    children = children.filter((child) => ![...addedNodes].includes(child));
    children.splice(
      previousSibling ? children.indexOf(previousSibling) + 1 : 0,
      0,
      ...removedNodes,
    );
  }
  return children;
}

function textBefore(node: Text, records: MutationRecord[]): string {
  return records.find(({ target }) => target === node)?.oldValue ?? node.data;
}
