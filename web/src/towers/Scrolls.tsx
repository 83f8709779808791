import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

// In pixels. With less than this left to see, a list is at its end.
const SLACK = 4;

/** Phones hide scroll bars, so this draws an arrow at each end where its one child goes on. */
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
