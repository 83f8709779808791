import { useEffect, useState } from "preact/hooks";
import t from "texts:towers";
import type { AuctionView } from "../../../protocol";
import { Bean } from "../../../ui/Bean";
import { withAmount } from "../../../ui/ChoiceBar";
import { PieceMark } from "../../../ui/PhraseText";
import { SeatName } from "../../../ui/seats";
import { Stepper } from "../../../ui/Stepper";
import { choiceFor, eventData, useTowerGame } from "../game";
import { BagShape } from "./Bag";
import { Choices, useHinted, Why } from "./choosing";
import { Facts, Piece } from "./Piece";
import "./auction.css";

export function Auction({ auction }: { auction: AuctionView }) {
  const game = useTowerGame();
  const sold = game.phase === "animating" ? eventData(game, ["sold"]) : undefined;
  const piece = sold ? String(sold.piece) : auction.piece;
  const size = game.Picture && game.pieces.get(piece ?? "")?.size;
  const length = Math.max(50, Math.hypot(...(size ?? [90])));
  const { colour, leader } = auction;
  const best = leader === null ? null : auction.bids[leader];
  return (
    <div class="supply-board auction">
      <div class="auction-lot supply-tile" style={{ "--length": length }}>
        {piece ? <Piece id={piece} /> : <BagShape>?</BagShape>}
      </div>
      <div class="auction-story">
        {piece ? (
          <Facts id={piece} />
        ) : (
          <p class="supply-facts">
            <b>{t("auction-hidden")}</b>
            <small>
              {colour && <PieceMark colour={colour} />}
              {colour ? t(`colours-${colour}`) : t("auction-colour-unknown")}
            </small>
          </p>
        )}
        <p>
          {t(`auction-${auction.kind}`)} <SeatName seat={auction.seller} />.{" "}
          {auction.is_hidden && auction.piece && !sold && t("auction-only-you")}
        </p>
        {auction.kind === "have" && leader !== null && best != null && (
          <p>
            {t("auction-leads")} <SeatName seat={leader} />, {t("beans", { beans: best })}
          </p>
        )}
      </div>
      {!sold && <Bidding key={`${game.seat} ${auction.seller}`} auction={auction} />}
    </div>
  );
}

/**
 * The controls for bidding. One amount is both the bid to make now and the limit for automatic
 * bids, and it is kept for the whole auction.
 */
function Bidding({ auction }: { auction: AuctionView }) {
  const { view, seat, choices, actions, bidUpTo } = useTowerGame();
  const [wanted, setWanted] = useState(0);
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
  const others = <Choices choices={choices.filter((choice) => choice !== bid)} />;
  const setLimit = canRaise && bidUpTo === null && (
    <button
      type="button"
      class="button quiet auction-limit"
      onClick={() => actions.bidUpTo(amount)}
    >
      {t(`auction-up-to-${auction.kind}`, { beans: amount })}
    </button>
  );
  // The amount is shown beside the button that uses it. A refusal's price is fixed.
  return (
    <div class="auction-bidding">
      {!bid && others}
      <div class="supply-line">
        {hasAmount && (
          <Stepper
            label={t("auction-amount")}
            value={amount}
            low={low}
            high={high}
            onChange={setWanted}
          />
        )}
        {bid && !bid.refusal && (
          <button
            type="button"
            class={verb === "bid" ? "button gold hinted" : "button gold"}
            onClick={() => actions.play(withAmount(bid, amount))}
          >
            {t("auction-bid", { beans: amount })}
          </button>
        )}
        {bid ? others : setLimit}
      </div>
      {bid?.refusal && <Why phrase={bid.refusal} />}
      {bid && setLimit}
      {bidUpTo !== null && (
        <p class="supply-line">
          {bidUpTo === "secret"
            ? t("auction-standing-secret")
            : t(`auction-standing-${auction.kind}`, { beans: bidUpTo })}
          <button type="button" class="button" onClick={() => actions.bidUpTo(null)}>
            {t("auction-cancel")}
          </button>
        </p>
      )}
    </div>
  );
}

/** Shows a player's last bid or pass. */
export function Bid({ seat }: { seat: number }) {
  const { auction } = useTowerGame().view;
  const bid = auction?.bids[seat];
  if (auction?.passed.includes(seat))
    return <span class="builder-chip bid">{t("auction-passed")}</span>;
  if (bid == null) return null;
  return (
    <b
      key={bid}
      class={`builder-chip bid ${auction?.leader === seat ? "is-best" : ""}`}
      role="img"
      aria-label={t("auction-bids", { beans: bid })}
    >
      {bid}
      <Bean />
    </b>
  );
}
