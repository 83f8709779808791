import t from "texts:basari";
import { Gem, GEM_COLOURS } from "../../shared/Gem";
import { GemSet } from "./GemSet";
import { Certificate, Coins, Crown, Exchange, Rosette } from "./icons";

type Kind = "certificate" | "money" | "gems" | "score" | "dividend" | "swap";

function read(card: string): { kind: Kind; detail: string } {
  const [kind, detail = ""] = card.split(":");
  return { kind: kind as Kind, detail };
}

export function EventPicture({ card }: { card: string }) {
  const { kind, detail } = read(card);
  const pictures = {
    certificate: () => <Certificate />,
    swap: () => <Exchange />,
    gems: () => <GemSet gems={detail} />,
    money: () => (
      <>
        <b>{detail}</b>
        <Coins />
      </>
    ),
    score: () => (
      <>
        <Crown />
        <GemSet gems={detail === "all" ? GEM_COLOURS.join("") : detail} />
      </>
    ),
    dividend: () => (
      <>
        <Gem colour={detail} />
        <Coins />
      </>
    ),
  };
  return (
    <span
      class={`bz-event-picture ${kind} ${detail.length > 1 ? "several" : ""}`}
      aria-hidden="true"
    >
      {pictures[kind]()}
    </span>
  );
}

/** An event card such as "dividend:R", or the back of one. */
export function EventCard({ card }: { card: string | null }) {
  return (
    <span class={card ? "bz-event-card" : "bz-event-card bz-back"} aria-hidden="true">
      {card ? <EventPicture card={card} /> : <Rosette />}
      {card && <small>{eventName(card)}</small>}
    </span>
  );
}

export function eventName(card: string): string {
  return t(`card-${read(card).kind}`);
}

export function eventEffect(card: string): string {
  const { kind, detail } = read(card);
  return t(`card-${kind}-effect`, { count: Number(detail), colour: detail });
}
