import type { ComponentChildren } from "preact";

interface MoveButtonProps {
  shortcut: string;
  look?: "gold";
  isHinted?: boolean;
  /** Null while the move is incomplete or refused. The button can still take the focus. */
  onPlay: (() => void) | null;
  children: ComponentChildren;
}

export function MoveButton({ shortcut, look, isHinted, onPlay, children }: MoveButtonProps) {
  return (
    <button
      type="button"
      class={`button bz-move ${look ?? ""} ${isHinted ? "hinted" : ""}`}
      aria-keyshortcuts={shortcut}
      aria-disabled={!onPlay}
      onClick={onPlay ?? undefined}
    >
      {children}
    </button>
  );
}
