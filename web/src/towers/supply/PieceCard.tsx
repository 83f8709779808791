import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import t from "texts:piece-card";
import { Bean } from "../../shared/Bean";
import { IconButton } from "../../shared/Icon";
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

/** A piece seen close up, with its price, before anything is paid for it. */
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
        <Price offer={offer} />
      </div>
      {choice?.refusal ? <Why phrase={choice.refusal} /> : choice && <Choices choices={[choice]} />}
      <IconButton icon="close" label={t("close")} onClick={close} />
    </section>
  );
}

function Price({ offer: { price, beans, steps, choice } }: { offer: Offer }) {
  const { view, seat } = useTowerGame();
  if (price === undefined) return null;
  const purse = seat === null ? undefined : view.beans?.[seat];
  return (
    <p class="piece-card-price">
      <Bean />
      <b>{price ? t("price", { price }) : t("free")}</b>
      {steps !== undefined && <span>{t("steps", { steps })}</span>}
      {Boolean(beans) && <span>{t("bonus", { beans: beans! })}</span>}
      {!choice && purse !== undefined && purse < price && (
        <span class="problem">{t("too-dear", { purse })}</span>
      )}
    </p>
  );
}
