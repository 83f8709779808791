import type { RulesWanted } from "../protocol";
import { Dialog } from "../shared/Dialog";
import { useGame } from "./games";
import { Lazy } from "./Notices";

/** A game's rules, over a page that the player should not have to leave for them. */
export function RulesDialog({ onClose, ...wanted }: RulesWanted & { onClose: () => void }) {
  return (
    <Dialog title={useGame(wanted.game)?.name ?? wanted.game} onClose={onClose} wide>
      <Lazy load={() => import("../rules/RulesSheet")}>
        {({ RulesSheet }) => <RulesSheet {...wanted} />}
      </Lazy>
    </Dialog>
  );
}
