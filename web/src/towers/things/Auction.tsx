import { useEffect } from "preact/hooks";
import type { AuctionView } from "../../protocol";
import { Bean } from "../../shared/Bean";
import { withAmount } from "../../shared/ChoiceBar";
import { PieceMark } from "../../shared/PhraseText";
import { SeatName } from "../../shared/seats";
import { Stepper } from "../../shared/Stepper";
import { defineTexts } from "../../shared/texts";
import { choiceFor, told, useGame } from "../game";
import { towerTexts } from "../texts";
import { BagShape } from "./Bag";
import { Choices, useDraft, useHinted, Why } from "./choosing";
import { Piece } from "./Piece";
import { Facts } from "./Tray";
import "./auction.css";

const t = defineTexts({
  en: {
    have: "For sale by",
    refuse: "Sent round by",
    hidden: "Hidden piece",
    colourUnknown: "Its colour shows once all have spoken.",
    onlyYou: "Only you can see it.",
    leads: "Highest bid:",
    amount: "Beans",
    bid: (beans: number) => `Bid ${towerTexts.beans(beans)}`,
    upTo: (beans: number) => `Bid for me up to ${beans}`,
    standing: (beans: number) => `The table bids for you up to ${towerTexts.beans(beans)}.`,
    cancel: "Cancel",
    passed: "Passed",
    bids: (beans: number) => `Bid: ${towerTexts.beans(beans)}`,
  },
  fr: {
    have: "Mise en vente par",
    refuse: "Imposée par",
    hidden: "Pièce cachée",
    colourUnknown: "Sa couleur paraît quand tous ont parlé.",
    onlyYou: "Les autres ne la voient pas.",
    leads: "Meilleure offre :",
    amount: "Haricots",
    bid: (beans: number) => `Offrir ${towerTexts.beans(beans)}`,
    upTo: (beans: number) => `Enchérir pour moi jusqu’à ${beans}`,
    standing: (beans: number) => `La table enchérit pour vous jusqu’à ${towerTexts.beans(beans)}.`,
    cancel: "Annuler",
    passed: "Passe",
    bids: (beans: number) => `Offre : ${towerTexts.beans(beans)}`,
  },
});

export function Auction({ auction }: { auction: AuctionView }) {
  const game = useGame();
  const sold = game.phase === "telling" ? told(game, ["sold"]) : undefined;
  const piece = sold ? String(sold.piece) : auction.piece;
  const size = game.Picture && game.pieces.get(piece ?? "")?.size;
  const length = Math.max(50, Math.hypot(...(size ?? [90])));
  const { colour, leader } = auction;
  const best = leader === null ? null : auction.bids[leader];
  return (
    <div class="things-board auction">
      <div class="auction-lot things-tile" style={{ "--length": length }}>
        {piece ? <Piece id={piece} /> : <BagShape>?</BagShape>}
      </div>
      <div class="auction-story">
        {piece ? (
          <Facts id={piece} />
        ) : (
          <p class="things-facts">
            <b>{t.hidden}</b>
            <small>
              {colour && <PieceMark colour={colour} />}
              {colour ? towerTexts.colours[colour] : t.colourUnknown}
            </small>
          </p>
        )}
        <p>
          {t[auction.kind]} <SeatName seat={auction.seller} />.{" "}
          {auction.is_hidden && auction.piece && !sold && t.onlyYou}
        </p>
        {auction.kind === "have" && leader !== null && best != null && (
          <p>
            {t.leads} <SeatName seat={leader} />, {towerTexts.beans(best)}
          </p>
        )}
      </div>
      {!sold && <Bidding auction={auction} />}
    </div>
  );
}

/** One amount serves both to bid now, and as the limit up to which the table bids. */
function Bidding({ auction }: { auction: AuctionView }) {
  const { view, seat, choices, actions, bidUpTo } = useGame();
  const [wanted, setWanted] = useDraft(0);
  const [verb, hintedAmount] = useHinted();
  useEffect(() => {
    if (verb === "bid") setWanted(Number(hintedAmount));
  }, [verb, hintedAmount]);
  if (seat === null) return null;

  const bid = choiceFor(choices, "bid");
  const low = bid ? Number(bid.args[0]) : Math.max(0, ...auction.bids.map(Number)) + 1;
  const high = view.beans?.[seat] ?? 0;
  const amount = Math.min(Math.max(wanted, low), high);
  const hasStopped = view.towers.some(({ owner, locked }) => owner === seat && locked);
  const isWon = Boolean(choiceFor(choices, "build"));
  const isBidder = view.alive.includes(seat) && !auction.passed.includes(seat) && !hasStopped;
  const canRaise = isBidder && !isWon && low <= high;
  const hasAmount = canRaise && (bid !== undefined || bidUpTo === null);
  return (
    <div class="auction-bidding">
      <div class="things-line">
        {hasAmount && (
          <Stepper label={t.amount} value={amount} low={low} high={high} onChange={setWanted} />
        )}
        {bid && !bid.refusal && (
          <button
            type="button"
            class={verb === "bid" ? "button gold hinted" : "button gold"}
            onClick={() => actions.play(withAmount(bid, amount))}
          >
            {t.bid(amount)}
          </button>
        )}
        <Choices choices={choices.filter((choice) => choice !== bid)} />
      </div>
      {bid?.refusal && <Why phrase={bid.refusal} />}
      {canRaise && bidUpTo === null && (
        <button type="button" class="button quiet" onClick={() => actions.bidUpTo(amount)}>
          {t.upTo(amount)}
        </button>
      )}
      {bidUpTo !== null && (
        <p class="things-line">
          {t.standing(bidUpTo)}
          <button type="button" class="button" onClick={() => actions.bidUpTo(null)}>
            {t.cancel}
          </button>
        </p>
      )}
    </div>
  );
}

/** What a player last said in the auction. */
export function Bid({ seat }: { seat: number }) {
  const { auction } = useGame().view;
  const bid = auction?.bids[seat];
  if (auction?.passed.includes(seat)) return <span class="builder-chip bid">{t.passed}</span>;
  if (bid == null) return null;
  return (
    <b
      key={bid}
      class={`builder-chip bid ${auction?.leader === seat ? "is-best" : ""}`}
      role="img"
      aria-label={t.bids(bid)}
    >
      {bid}
      <Bean />
    </b>
  );
}
