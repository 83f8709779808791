import t from "texts:towers";
import { Avatar, seatName } from "../../../ui/seats";
import { choiceFor, useTowerGame } from "../game";
import { Scrolls } from "../Scrolls";
import { Choices } from "./choosing";
import { Marking } from "./Groups";
import { Piece } from "./Piece";
import { Tray } from "./Tray";
import "./hands.css";

/** Shows every hand, and below them the pieces from which the player must now choose. */
export function Hands({ hands }: { hands: string[][] }) {
  const { view, seat, choices } = useTowerGame();
  const offer = choiceFor(choices, "offer");
  const isChoosing = seat !== null && choices.some(({ args }) => args.length > 0);
  const choosable = isChoosing ? (view.offered ?? hands[seat]!) : null;
  const owners = view.alive.filter((owner) => !choosable || view.offered || owner !== seat);
  return (
    <>
      {owners.length > 0 && <Held hands={hands} owners={owners} isCompact={isChoosing} />}
      {choosable && offer && offer.args.length > 1 ? (
        <>
          <Marking
            pieces={choosable}
            verb="offer"
            label={t("hands-own")}
            counted={(marked, size) => t("hands-count", { marked, size })}
            action={t("hands-offer")}
          />
          <Choices choices={choices.filter(({ verb }) => verb !== "offer")} />
        </>
      ) : (
        choosable && <Tray pieces={choosable} />
      )}
    </>
  );
}

interface HeldProps {
  hands: string[][];
  owners: number[];
  /** Whether the hands must leave room for the player's own choice. */
  isCompact: boolean;
}

function Held({ hands, owners, isCompact }: HeldProps) {
  const { table, view } = useTowerGame();
  return (
    <div class={`supply-board rows hands ${isCompact ? "is-drafting" : ""}`}>
      <div class="lines" style={{ "--lines": owners.length }}>
        {owners.map((owner) => {
          const [name, pieces] = [seatName(table, owner), hands[owner]!];
          return (
            <div key={owner} class="line">
              <span class="line-owner">
                <Avatar seat={owner} size={22} />
                <bdi>{name}</bdi>
              </span>
              <Scrolls way="across">
                <div
                  class="line-queue"
                  role="group"
                  aria-label={t("hands-of", { name, count: pieces.length })}
                  tabIndex={0}
                >
                  {pieces.map((piece) => (
                    <span key={piece} class={view.offered?.includes(piece) ? "is-offered" : ""}>
                      <Piece id={piece} />
                    </span>
                  ))}
                </div>
              </Scrolls>
            </div>
          );
        })}
      </div>
    </div>
  );
}
