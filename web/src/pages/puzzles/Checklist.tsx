import t from "texts:puzzles";
import { Icon } from "../../ui/Icon";
import { lengthText } from "../../lib/lengths";
import type { Goal, Mark } from "../../games/towers/scene/goalMarks";
import { usePieceName } from "../../games/towers/supply/Piece";

function textOf(mark: Mark): string {
  if (mark.kind === "star") return t("mark-star", { length: lengthText(mark.at[2]) });
  if (mark.kind !== "reach") return t(`mark-${mark.kind}`, { length: lengthText(mark.z) });
  return t(mark.x < 0 ? "mark-left" : "mark-right", { length: lengthText(Math.abs(mark.x)) });
}

/** The goal's marks in words, and which are met. */
export function Checklist({ goal: { marks, met } }: { goal: Goal }) {
  const nameOf = usePieceName();
  return (
    <ul class="puzzle-checklist">
      {marks.map((mark, index) => (
        <li class={met[index] ? "is-met" : "is-missed"}>
          <Icon name={met[index] ? "check" : "close"} />
          <span class="visually-hidden">{t(met[index] ? "mark-met" : "mark-missed")}</span>
          {"piece" in mark && mark.piece
            ? t("mark-with", { mark: textOf(mark), piece: nameOf(mark.piece) })
            : textOf(mark)}
        </li>
      ))}
    </ul>
  );
}
