import t from "texts:puzzles-card";
import { At, block, OAK, RED } from "../../ui/art/wood";
import { Invitation } from "../../ui/Invitation";
import { solvedIds } from "./progress";

export function PuzzlesCard() {
  const picture = (
    <svg viewBox="0 0 92 68" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <path d="M0 0h92v68H0z" fill="var(--felt)" />
      <path d="M76 6v56" stroke="var(--gold)" stroke-width={2} stroke-dasharray="4 3" />
      <At x={28} y={58}>
        {block(32, 18, OAK).drawing}
      </At>
      <At x={44} y={40}>
        {block(52, 5).drawing}
      </At>
      <At x={27} y={35}>
        {block(17, 17, RED).drawing}
      </At>
      <At x={66} y={35}>
        {block(30, 5, OAK).drawing}
      </At>
    </svg>
  );
  return (
    <Invitation href="puzzles" title={t("title")} picture={picture}>
      {t("line", { solved: solvedIds().length })}
    </Invitation>
  );
}
