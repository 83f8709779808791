import type { RulesWanted } from "../protocol";
import { Dialog } from "../shared/Dialog";
import { useGame } from "./games";
import { Lazy } from "./Notices";

interface RulesDialogProps extends RulesWanted {
  /** A variant's own name. */
  name?: string;
  onClose: () => void;
}

/** A game's rules, over a page that the player should not have to leave for them. */
export function RulesDialog({ name, onClose, ...wanted }: RulesDialogProps) {
  const game = useGame(wanted.game);
  return (
    <Dialog title={name ?? game?.name ?? wanted.game} onClose={onClose} wide>
      <Lazy load={() => import("../rules/RulesSheet")}>
        {({ RulesSheet }) => <RulesSheet {...wanted} />}
      </Lazy>
    </Dialog>
  );
}
