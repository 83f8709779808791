import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";

/** The least size of the layout, in CSS pixels. A 1920×1080 screen magnifies it 1.8 times. */
const LAYOUT = { width: 960, height: 600 };

function windowSize() {
  return { width: innerWidth, height: innerHeight };
}

/**
 * Lays its children out as for a small laptop, and magnifies them to fill the window. The boards
 * are then readable across a room, with no second set of styles.
 */
export function Magnified({ children }: { children: ComponentChildren }) {
  const [{ width, height }, setSize] = useState(windowSize);
  useEffect(() => {
    const update = () => setSize(windowSize());
    addEventListener("resize", update);
    return () => removeEventListener("resize", update);
  }, []);
  const scale = Math.min(width / LAYOUT.width, height / LAYOUT.height);
  return (
    <main
      class="big-screen"
      style={{ width: width / scale, height: height / scale, scale: String(scale) }}
    >
      {children}
    </main>
  );
}
