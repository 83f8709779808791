import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

const TAP_PIXELS = 4;

interface Gestures {
  /** `isMain` is false for the right button, for a drag with Shift, and for two fingers. */
  drag: (dx: number, dy: number, how: { isMain: boolean; isTouch: boolean }) => void;
  zoom?: (factor: number) => void;
  click?: (x: number, y: number) => void;
}

/** Turns an element's pointer events into drags, zooms and mouse clicks. */
export function useGestures(element: RefObject<HTMLElement>, gestures: Gestures): void {
  const latest = useRef(gestures);
  latest.current = gestures;
  useEffect(() => {
    const watching = new AbortController();
    if (element.current) watch(element.current, () => latest.current, watching.signal);
    return () => watching.abort();
  }, []);
}

function watch(element: HTMLElement, gestures: () => Gestures, signal: AbortSignal) {
  const pointers = new Map<number, { x: number; y: number }>();
  let travelled = 0;
  let wasPinched = false;
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ) => element.addEventListener(name, listener, { signal, passive: false });

  on("pointerdown", (event) => {
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    // The last finger to leave a pinch must not slide the piece.
    wasPinched = pointers.size > 1;
    travelled = 0;
  });

  on("pointermove", (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) return;
    const now = { x: event.clientX, y: event.clientY };
    pointers.set(event.pointerId, now);
    const [dx, dy] = [now.x - last.x, now.y - last.y];
    travelled += Math.hypot(dx, dy);
    const isMain = event.buttons === 1 && !event.shiftKey && !wasPinched;
    const isTouch = event.pointerType !== "mouse";
    gestures().drag(dx / pointers.size, dy / pointers.size, { isMain, isTouch });
    const other = [...pointers.values()].find((pointer) => pointer !== now);
    if (!other) return;
    const gap = ({ x, y }: typeof now) => Math.max(1, Math.hypot(x - other.x, y - other.y));
    gestures().zoom?.(gap(now) / gap(last));
  });

  on("pointerup", (event) => {
    const isClick = event.pointerType === "mouse" && event.button === 0 && travelled < TAP_PIXELS;
    if (pointers.has(event.pointerId) && isClick) gestures().click?.(event.offsetX, event.offsetY);
  });
  on("lostpointercapture", (event) => pointers.delete(event.pointerId));
  on("contextmenu", (event) => event.preventDefault());
  // Otherwise Chromium takes a quick drag for a fling, and swallows the next tap to stop it.
  on("touchmove", (event) => event.cancelable && event.preventDefault());
  on("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaMode === event.DOM_DELTA_PIXEL ? event.deltaY : 30 * event.deltaY;
    gestures().zoom?.(Math.exp(-0.0015 * pixels));
  });
}
