/** The controls for moves made by picking a card: an action, a guess or an event. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import t from "texts:basari";
import { playSound } from "../../../lib/sound";
import { ActionCard, Gain } from "../art/ActionCard";
import { EventCard, eventEffect, eventName } from "../art/EventCard";
import type { Action } from "../playback/events";
import type { Controls } from "./controls";

interface HandCardProps {
  index: number;
  isHinted: boolean;
  isPicked?: boolean;
  onPick: () => void;
  children: ComponentChildren;
}

function HandCard({ index, isHinted, isPicked, onPick, children }: HandCardProps) {
  return (
    <button
      type="button"
      class={isHinted ? "bz-hand-card hinted" : "bz-hand-card"}
      style={{ "--order": index }}
      aria-pressed={isPicked}
      aria-keyshortcuts={String(index + 1)}
      onClick={() => {
        playSound("tap");
        onPick();
      }}
    >
      {children}
    </button>
  );
}

function FaceUp({ card }: { card: string | null }) {
  if (!card) return null;
  return (
    <p class="bz-note">
      <span>
        {t("face-up")} <b>{eventName(card)}.</b> {eventEffect(card)}
      </span>
    </p>
  );
}

export function ChooseAction({ view, seat, choices, hinted, play }: Controls) {
  const card = view.traders[seat]?.card ?? null;
  return (
    <>
      <div class="bz-hand">
        {choices.map((choice, index) => (
          <HandCard
            key={choice.move}
            index={index}
            isHinted={hinted[0] === choice.verb}
            onPick={() => play(choice.move)}
          >
            <ActionCard action={choice.verb as Action}>
              <Gain action={choice.verb as Action} card={card} event={view.event_card} />
            </ActionCard>
          </HandCard>
        ))}
      </div>
      <FaceUp card={view.event_card} />
    </>
  );
}

export function Guess({ view, choices, hinted, play }: Controls) {
  const [first, setFirst] = useState<Action | null>(null);
  const card = view.traders[view.active ?? 0]?.card ?? null;
  const actions = [...new Set(choices.map((choice) => choice.args[0] as Action))];
  const pick = (action: Action) => {
    if (first && first !== action) play(`guess ${first} ${action}`);
    else setFirst(first ? null : action);
  };
  return (
    <>
      <div class="bz-hand">
        {actions.map((action, index) => (
          <HandCard
            key={action}
            index={index}
            isHinted={hinted[first ? 2 : 1] === action}
            isPicked={action === first}
            onPick={() => pick(action)}
          >
            <ActionCard action={action}>
              <Gain action={action} card={card} event={view.event_card} />
            </ActionCard>
            {action === first && <b class="bz-stamp cancelled">{t("guesses-first")}</b>}
          </HandCard>
        ))}
      </div>
      <p class="bz-note" role="status">
        {first ? t("guess-second") : t("guess-first")}
      </p>
      <FaceUp card={view.event_card} />
    </>
  );
}

export function ChooseEvent({ view, choices, hinted, play }: Controls) {
  return (
    <>
      <div class="bz-hand">
        {choices.map((choice, index) => {
          const isVisible = choice.verb === "visible";
          return (
            <HandCard
              key={choice.move}
              index={index}
              isHinted={hinted[0] === choice.verb}
              onPick={() => play(choice.move)}
            >
              <EventCard card={isVisible ? view.event_card : null} />
              <b class="bz-stamp haggle">{isVisible ? t("take") : t("draw")}</b>
              {isVisible && view.event_card && (
                <span class="visually-hidden">{eventName(view.event_card)}</span>
              )}
            </HandCard>
          );
        })}
      </div>
      <FaceUp card={view.event_card} />
    </>
  );
}
