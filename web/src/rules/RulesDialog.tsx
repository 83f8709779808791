import type { Variant } from "../protocol";
import { Dialog } from "../ui/Dialog";
import { useGame } from "../lib/games";
import { Lazy } from "../ui/Notices";

interface RulesDialogProps extends Variant {
  /** A variant's own name. */
  name?: string;
  onClose: () => void;
}

/** Shows a game's rules in a dialog, so that the player does not have to leave the page. */
export function RulesDialog({ name, onClose, ...wanted }: RulesDialogProps) {
  const game = useGame(wanted.game);
  return (
    <Dialog title={name ?? game?.name ?? wanted.game} onClose={onClose} wide>
      <Lazy load={() => import("./RulesSheet")}>
        {({ RulesSheet }) => <RulesSheet {...wanted} />}
      </Lazy>
    </Dialog>
  );
}
