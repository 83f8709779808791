import { Gem, GEM_COLOURS } from "../../shared/Gem";
import { defineTexts } from "../../shared/texts";
import { t } from "../texts";
import { GemSet } from "./GemSet";
import { Certificate, Coins, Crown, Exchange, Rosette } from "./icons";

type Kind = "certificate" | "money" | "gems" | "score" | "dividend" | "swap";
type CardText = [name: string, effect: (detail: string) => string];

const colourName = (colour: string) => t.colours(colour).toLowerCase();

const CARDS = defineTexts<Record<Kind, CardText>>({
  en: {
    certificate: ["Certificate", () => "Keep it: the most certificates earn money at the scoring."],
    money: ["Bonus", (amount) => `Get ${t.millions(Number(amount))} at once.`],
    gems: ["Gift", () => "Take its gems from the reserve."],
    score: [
      "Scoring",
      (colour) =>
        `${colour === "all" ? "All four colours" : t.colours(colour)} are scored at once, for everyone.`,
    ],
    dividend: [
      "Dividend",
      (colour) => `1 million for each of your ${colourName(colour)} when the round ends.`,
    ],
    swap: ["Swap", () => "Give a rival one gem, and take one of another colour."],
  },
  fr: {
    certificate: ["Certificat", () => "À garder\u00a0: en avoir le plus rapporte au décompte."],
    money: ["Prime", (amount) => `Recevez aussitôt ${t.millions(Number(amount))}.`],
    gems: ["Don", () => "Prenez ses pierres dans la réserve."],
    score: [
      "Décompte",
      (colour) =>
        `Les ${colour === "all" ? "quatre couleurs" : colourName(colour)} sont décomptées aussitôt, pour tous.`,
    ],
    dividend: [
      "Dividende",
      (colour) => `1 million pour chacune de vos ${colourName(colour)} en fin de manche.`,
    ],
    swap: ["Échange", () => "Donnez une pierre à un rival, prenez-en une d’une autre couleur."],
  },
});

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
  return CARDS[read(card).kind][0];
}

export function eventEffect(card: string): string {
  const { kind, detail } = read(card);
  return CARDS[kind][1](detail);
}
