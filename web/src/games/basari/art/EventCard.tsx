import t from "texts:basari";
import { Gem, GEM_COLOURS } from "../../../ui/Gem";
import { GemSet } from "./GemSet";
import { Certificate, Coins, Crown, Exchange, Rosette } from "./icons";

type EventKind = "certificate" | "money" | "gems" | "score" | "dividend" | "swap";

function parseCard(card: string): { kind: EventKind; detail: string } {
  const [kind, detail = ""] = card.split(":");
  return { kind: kind as EventKind, detail };
}

export function EventPicture({ card }: { card: string }) {
  const { kind, detail } = parseCard(card);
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

/** Draws an event card such as "dividend:R", or its back if `card` is null. */
export function EventCard({ card }: { card: string | null }) {
  return (
    <span class={card ? "bz-event-card" : "bz-event-card bz-back"} aria-hidden="true">
      {card ? <EventPicture card={card} /> : <Rosette />}
      {card && <small>{eventName(card)}</small>}
    </span>
  );
}

export function eventName(card: string): string {
  return t(`card-${parseCard(card).kind}`);
}

export function eventEffect(card: string): string {
  const { kind, detail } = parseCard(card);
  return t(`card-${kind}-effect`, { count: Number(detail), colour: detail });
}
