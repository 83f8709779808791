import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import t from "texts:piece-card";
import { Bean } from "../../../ui/Bean";
import { IconButton } from "../../../ui/Icon";
import { useTowerGame } from "../game";
import { Choices, Why } from "./choosing";
import type { Offer } from "./offers";
import { Facts, usePieceName } from "./Piece";
import "./pieceCard.css";

interface PieceCardProps {
  id: string;
  offer: Offer;
  onClose: () => void;
}

/** Shows a piece close up, with its price, so that a player can inspect it before paying. */
export function PieceCard({ id, offer, onClose }: PieceCardProps) {
  const { pieces, Picture } = useTowerGame();
  const name = usePieceName()(id);
  const card = useRef<HTMLElement>(null);
  const opener = useRef<HTMLElement | null>(null);
  const { choice } = offer;

  // From the keyboard, a second press takes the piece, and Escape goes back to the others.
  useLayoutEffect(() => {
    opener.current = document.querySelector<HTMLElement>(".supply button:focus-visible");
    if (opener.current) card.current?.querySelector<HTMLElement>(".gold")?.focus();
  }, [id]);
  const close = () => {
    opener.current?.focus();
    onClose();
  };
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => event.key === "Escape" && close();
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  });

  const piece = pieces.get(id);
  if (!Picture || !piece) return null;
  return (
    <section ref={card} class="piece-card panel" aria-label={name}>
      <Picture piece={piece} isTurning />
      <div class="piece-card-text" role="status">
        <Facts id={id} />
        <div class="piece-card-beans">
          <Price offer={offer} />
          <Purse offer={offer} />
        </div>
      </div>
      {choice?.refusal ? <Why phrase={choice.refusal} /> : choice && <Choices choices={[choice]} />}
      <IconButton icon="close" label={t("close")} onClick={close} />
    </section>
  );
}

function Price({ offer: { price, beans, steps } }: { offer: Offer }) {
  if (price === undefined) return null;
  return (
    <p class="piece-card-price">
      <Bean />
      <b>{price ? t("price", { price }) : t("free")}</b>
      {steps !== undefined && <span>{t("steps", { steps })}</span>}
      {Boolean(beans) && <span>{t("bonus", { beans: beans! })}</span>}
    </p>
  );
}

/** Shows the player's beans, because on a short screen the card hides the players. */
function Purse({ offer: { price, choice } }: { offer: Offer }) {
  const { view, seat } = useTowerGame();
  const purse = seat === null ? undefined : view.beans?.[seat];
  // A refusal already says what the player has.
  if (price === undefined || purse === undefined || choice?.refusal) return null;
  return <p class={!choice && purse < price ? "problem" : "soft"}>{t("purse", { purse })}</p>;
}
