import { useRef } from "preact/hooks";
import t from "texts:basari";
import type { BasariView, TableInfo, TraderView } from "../../protocol";
import { countOf, describeGems, Gem } from "../../ui/Gem";
import { Avatar, seatColour, seatName } from "../../ui/seats";
import { ActionEmblem } from "./art/ActionCard";
import { GemSet, Heap } from "./art/GemSet";
import { Certificate, Coin, Crown, Rosette } from "./art/icons";
import { Money } from "./art/Money";

/** Shows a number, and briefly the amount by which it has just changed. */
function Tally({ value }: { value: number }) {
  const last = useRef({ value, change: 0 });
  if (last.current.value !== value) last.current = { value, change: value - last.current.value };
  const { change } = last.current;
  return (
    <b class="bz-tally">
      {value}
      {change !== 0 && (
        <span key={value} class={change > 0 ? "gain" : "loss"} data-change={signed(change)} />
      )}
    </b>
  );
}

const signed = (change: number) => (change > 0 ? `+${change}` : `−${-change}`);

function describeTrader(trader: TraderView, isMoving: boolean): string {
  const { money, gems, certificates, dividends, card, action } = trader;
  const holdings = [t("millions", { count: money }), gems ? describeGems(gems) : t("no-gems")];
  if (certificates) holdings.push(t("certificates", { count: certificates }));
  for (const colour of dividends) holdings.push(t("dividend-on", { colour }));
  return [
    `${holdings.join(", ")}.`,
    card &&
      t("card-says", {
        money: t("millions", { count: card.money }),
        gems: describeGems(card.gems),
      }),
    action && t("chose", { action: t(`actions-${action}`) }),
    isMoving && t("to-move"),
  ]
    .filter(Boolean)
    .join(" ");
}

interface StallProps {
  table: TableInfo;
  view: BasariView;
  seat: number;
  isYours: boolean;
  isMoving: boolean;
  hasWon: boolean;
}

/** Shows a player and all that they own. Screen readers get this as one sentence. */
export function Stall({ table, view, seat, isYours, isMoving, hasWon }: StallProps) {
  const trader = view.traders[seat] as TraderView;
  const isPlaying = view.phase !== "over";
  const card = isPlaying ? trader.card : null;
  const name = seatName(table, seat);
  return (
    <div
      class={`bz-stall ${isYours ? "yours" : ""} ${isMoving ? "moving" : ""}`}
      style={{ "--seat": seatColour(seat) }}
      data-seat={seat}
      role="listitem"
    >
      <span class="bz-face" aria-hidden="true">
        <Avatar seat={seat} />
        {hasWon && (
          <span class="bz-badge">
            <Crown />
          </span>
        )}
        {isPlaying && trader.has_chosen && !trader.guess && (
          <span class={trader.action ? "bz-badge" : "bz-badge bz-back"}>
            {trader.action ? <ActionEmblem action={trader.action} /> : <Rosette />}
          </span>
        )}
      </span>
      <span class="bz-name" title={name}>
        <bdi>{name}</bdi>
        {isYours && <small> {t("you")}</small>}
      </span>
      <span class="visually-hidden">{describeTrader({ ...trader, card }, isMoving)}</span>
      <span class="bz-fortune" aria-hidden="true">
        <span class="bz-cash" data-spot={`money-${seat}`}>
          <Coin />
          <Tally value={trader.money} />
        </span>
        {trader.certificates > 0 && (
          <span class="bz-kept" title={t("certificates", { count: trader.certificates })}>
            <Certificate />
            {trader.certificates}
          </span>
        )}
        {[...trader.dividends].map((colour, index) => (
          <span key={index} class="bz-dividend" title={t("dividend-on", { colour })}>
            <Gem colour={colour} />
          </span>
        ))}
      </span>
      <span class="bz-piles" aria-hidden="true">
        {view.majorities.map(({ colour, leaders, share }) => {
          const count = countOf(trader.gems, colour);
          const leads = isPlaying && leaders.includes(seat);
          const standing = leaders.length > 1 ? "leads" : "leads alone";
          return (
            <span
              key={colour}
              class={`bz-pile ${leads ? standing : ""}`}
              data-spot={`gems-${seat}-${colour}`}
            >
              <Heap colour={colour} count={count} />
              <Tally value={count} />
              {leads && (
                <span class="bz-tag">
                  {share}
                  <Coin />
                </span>
              )}
            </span>
          );
        })}
      </span>
      {card && (
        <span key={`${view.round}-${view.turn}`} class="bz-gem-card" aria-hidden="true">
          <Money amount={card.money} />
          <GemSet gems={card.gems} />
        </span>
      )}
    </div>
  );
}
