import { useEffect, useRef } from "preact/hooks";

const REPEAT_AFTER_MS = 380;
const REPEAT_EVERY_MS = 90;

const GLYPHS = {
  left: "M14 7l-5 5 5 5",
  right: "M10 7l5 5-5 5",
  away: "M7 14l5-5 5 5",
  near: "M7 10l5 5 5-5",
  turnLeft: "M4 5v5h5m-5 0a8 8 0 1 1 1.5 7",
  turnRight: "M20 5v5h-5m5 0a8 8 0 1 0-1.5 7",
  tiltLeft: "M13 20L7.5 10l6-3.300L19 17zM4 20h16M8 4.5L3.5 7l.5-3.5",
  tiltRight: "M11 20l5.5-10-6-3.300L5 17zM4 20h16M16 4.5L20.5 7 20 3.5",
  tiltAway: "M5 20l3-9h8l3 9zM9 6l3-3 3 3",
  tiltNear: "M8 20l-3-9h14l-3 9zM9 4l3 3 3-3",
  under: "M4 4h16v4H8v12H4zm11 7v7m-3-3l3 3 3-3",
  over: "M4 13h16v4H8v4H4zm9-3V3m-3 3l3-3 3 3",
  nudge: "M13 7h8v10h-8zM2 12h8M7 9l3 3-3 3",
  cancel: "M6 6l12 12M18 6L6 18",
  lower: "M12 4v11m-4-4l4 4 4-4M5 20h14",
  raise: "M12 15V4M8 8l4-4 4 4M5 20h14",
  orbit: "M9 6h6v8H9zM5 11c-5 3 0 7 7 7h2m5-7c3 2 2 4-1 5.5M12 15.5l2.5 2.5-2.5 2.5",
  "zoom-in": "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM20 20l-5-5M8 10.5h5M10.5 8v5",
  "zoom-out": "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM20 20l-5-5M8 10.5h5",
  frame: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
};

export function Glyph({ name }: { name: keyof typeof GLYPHS }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={GLYPHS[name]} />
    </svg>
  );
}

interface ToolButtonProps {
  glyph: keyof typeof GLYPHS;
  label: string;
  onUse: () => void;
  repeats?: boolean;
}

/** Leaves the keyboard's focus where it was after a click, so that Enter still lets the piece go. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

/** A small icon button. With `repeats`, it calls `onUse` repeatedly while it is held down. */
export function ToolButton({ glyph, label, onUse, repeats }: ToolButtonProps) {
  const held = useRef({ timer: 0, hasRepeated: false }).current;
  const stop = () => clearTimeout(held.timer);
  const repeat = () => {
    held.hasRepeated = true;
    held.timer = window.setTimeout(repeat, REPEAT_EVERY_MS);
    onUse();
  };
  const start = () => {
    stop();
    held.hasRepeated = false;
    if (repeats) held.timer = window.setTimeout(repeat, REPEAT_AFTER_MS);
  };
  useEffect(() => stop, []);
  return (
    <button
      type="button"
      class={`towers-tool is-${glyph}`}
      aria-label={label}
      title={label}
      onPointerDown={start}
      onPointerUp={stop}
      onPointerLeave={stop}
      onPointerCancel={stop}
      onMouseDown={keepFocus}
      onContextMenu={(event) => event.preventDefault()}
      onClick={(event) => (event.detail === 0 || !held.hasRepeated) && onUse()}
    >
      <Glyph name={glyph} />
    </button>
  );
}
