/**
 * Returns how many pixels of the window one CSS pixel of an element covers. That is more than 1 on
 * the big screen, which magnifies a whole board. Distances from `getBoundingClientRect` must be
 * divided by it before they are used in a style.
 */
export function scaleOf(element: HTMLElement): number {
  return element.getBoundingClientRect().width / element.offsetWidth || 1;
}
