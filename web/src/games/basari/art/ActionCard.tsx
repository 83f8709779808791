import type { ComponentChildren } from "preact";
import t from "texts:basari";
import type { CardView } from "../../../protocol";
import type { Action } from "../playback/events";
import { eventName, EventPicture } from "./EventCard";
import { GemSet } from "./GemSet";
import { Coins, Jewels, Lamp, Rosette, Scales } from "./icons";
import { Money } from "./Money";

const EMBLEMS = { money: Coins, event: Lamp, gems: Jewels, free: Scales };

export function ActionEmblem({ action }: { action: Action }) {
  const Emblem = EMBLEMS[action];
  return <Emblem />;
}

/** Draws an action card, or its back if `action` is null. The parent's CSS sets its size. */
export function ActionCard(props: { action: Action | null; children?: ComponentChildren }) {
  const { action, children } = props;
  if (!action) {
    return (
      <span class="bz-action-card bz-back">
        <Rosette />
      </span>
    );
  }
  return (
    <span key={action} class={`bz-action-card ${action}`}>
      <span class="bz-arch">
        <ActionEmblem action={action} />
      </span>
      <b>{t(`actions-${action}`)}</b>
      {children && <span class="bz-gain">{children}</span>}
    </span>
  );
}

/** Shows what an action would give to the player who holds the gem card `card`. */
export function Gain(props: { action: Action; card: CardView | null; event: string | null }) {
  const { action, card, event } = props;
  if (action === "free") return <small>{t("free-gain")}</small>;
  if (action === "event")
    return (
      event && (
        <>
          <EventPicture card={event} />
          <span class="visually-hidden">{eventName(event)}</span>
        </>
      )
    );
  if (!card) return null;
  return action === "money" ? <Money amount={card.money} sign="+" /> : <GemSet gems={card.gems} />;
}
