import { Dialog } from "../shared/Dialog";
import { useGame } from "./games";
import { Lazy } from "./Notices";

/** A game's rules, over a page that the player should not have to leave for them. */
export function RulesDialog({ game, onClose }: { game: string; onClose: () => void }) {
  return (
    <Dialog title={useGame(game)?.name ?? game} onClose={onClose} wide>
      <Lazy load={() => import("../rules/RulesPage")}>
        {({ RulesSheet }) => <RulesSheet game={game} />}
      </Lazy>
    </Dialog>
  );
}
