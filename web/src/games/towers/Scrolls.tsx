import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

// A list counts as scrolled to its end when fewer pixels than this are still hidden.
const SLACK = 4;

/**
 * Wraps one scrolling element, and draws an arrow at each end that has more to see. Phones hide
 * their scroll bars.
 */
export function Scrolls({
  way,
  children,
}: {
  way: "down" | "across";
  children: ComponentChildren;
}) {
  const frame = useRef<HTMLDivElement>(null);
  const [ends, setEnds] = useState("");
  const measure = () => {
    const list = frame.current?.firstElementChild;
    if (!list) return;
    const [passed, hidden] =
      way === "down"
        ? [list.scrollTop, list.scrollHeight - list.clientHeight]
        : [list.scrollLeft, list.scrollWidth - list.clientWidth];
    setEnds(`${passed > SLACK ? "has-before" : ""} ${hidden - passed > SLACK ? "has-after" : ""}`);
  };
  useLayoutEffect(measure, [children]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    observer.observe(frame.current!);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={frame} class={`scrolls is-${way} ${ends}`} onScrollCapture={measure}>
      {children}
    </div>
  );
}
