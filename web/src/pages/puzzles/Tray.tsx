import t from "texts:puzzles";
import type { PuzzleInfo } from "../../protocol";
import { Icon } from "../../ui/Icon";
import type { Pieces } from "../../games/towers/scene/geometry";
import { PiecePicture } from "../../games/towers/scene/PiecePicture";
import { Scrolls } from "../../games/towers/Scrolls";
import { usePieceName } from "../../games/towers/supply/Piece";
import { keepFocus } from "../../games/towers/ToolButton";
import type { Attempt } from "./attempt";

interface TrayProps {
  puzzle: PuzzleInfo;
  attempt: Attempt;
  pieces: Pieces;
}

/** The pieces that are left to put on. A flag marks one that the goal names. */
export function Tray({ puzzle, attempt, pieces }: TrayProps) {
  const nameOf = usePieceName();
  const { bodies, offered } = attempt.stage.value!;
  const left = puzzle.pieces.filter((id) => !bodies.some(({ piece }) => piece === id));
  if (puzzle.pieces.length < 2 || !left.length) return null;
  const longest = Math.max(...puzzle.pieces.flatMap((id) => pieces.get(id)!.size));
  return (
    <div
      class="puzzle-tray"
      role="group"
      aria-label={t(puzzle.in_order ? "tray-in-order" : "tray")}
      style={{ "--span": String(Math.max(70, 1.15 * longest)) }}
    >
      <Scrolls way="across">
        <div class="puzzle-pieces">
          {left.map((id) => (
            <button
              key={id}
              type="button"
              class="towers-tool"
              data-piece={id}
              aria-label={nameOf(id)}
              title={nameOf(id)}
              aria-pressed={id === attempt.piece.value}
              disabled={!offered.includes(id)}
              onMouseDown={keepFocus}
              onClick={() => attempt.choose(id)}
            >
              <PiecePicture piece={pieces.get(id)!} />
              {puzzle.marks.some((mark) => "piece" in mark && mark.piece === id) && (
                <Icon name="flag" />
              )}
            </button>
          ))}
        </div>
      </Scrolls>
      <small aria-hidden="true">
        {left.length > 1 && t(puzzle.in_order ? "in-order" : "any-order")}
      </small>
    </div>
  );
}
