import type { ComponentChildren } from "preact";
import t from "texts:basari";
import type { BasariView } from "../../protocol";
import { countOf, describeGems, Gem, GEM_COLOURS } from "../../ui/Gem";
import { Icon } from "../../ui/Icon";
import { Avatar, SeatName } from "../../ui/seats";
import { EventCard, eventEffect, eventName } from "./art/EventCard";
import { Coins, Scales } from "./art/icons";
import type { Action } from "./playback/events";

function Booth(props: { view: BasariView; action: Action; children: ComponentChildren }) {
  const { view, action, children } = props;
  const contest = view.contests.find((contest) => contest.action === action);
  return (
    <li class={`bz-booth ${action} ${view.settling === action ? "settling" : ""}`}>
      <span class="bz-wares">{children}</span>
      <b class="bz-sign">{t(`booths-${action}`)}</b>
      {contest && (
        <span class={`bz-queue ${contest.outcome}`}>
          {contest.seats.map((seat) => (
            <Avatar key={seat} seat={seat} />
          ))}
          {contest.outcome !== "haggle" && (
            <Icon name={contest.outcome === "cancelled" ? "close" : "check"} />
          )}
          <span class="visually-hidden">
            {contest.seats.map((seat) => [<SeatName seat={seat} />, ", "])}
            {t(`outcomes-${contest.outcome}`)}
          </span>
        </span>
      )}
    </li>
  );
}

/** Shows a booth for each action (the bank, the event cards, the reserve) and who chose it. */
export function Booths({ view, hasFree }: { view: BasariView; hasFree: boolean }) {
  const event = view.event_card;
  return (
    <ul class="bz-booths" aria-label={t("places")}>
      <Booth view={view} action="money">
        <span data-spot="bank">
          <Coins />
        </span>
      </Booth>
      <Booth view={view} action="event">
        <span
          class="bz-event-pile"
          data-spot="event"
          title={event ? eventEffect(event) : undefined}
        >
          <EventCard card={null} />
          {event && <EventCard key={`${view.round}-${view.turn}`} card={event} />}
        </span>
        {event && (
          <span class="visually-hidden">{`${eventName(event)}. ${eventEffect(event)}`}</span>
        )}
      </Booth>
      <Booth view={view} action="gems">
        <span
          class="bz-reserve"
          data-spot="reserve"
          role="img"
          aria-label={view.reserve ? describeGems(view.reserve) : t("no-gems")}
        >
          {GEM_COLOURS.map((colour) => (
            <span key={colour}>
              <Gem colour={colour} />
              {countOf(view.reserve, colour)}
            </span>
          ))}
        </span>
      </Booth>
      {hasFree && (
        <Booth view={view} action="free">
          <span>
            <Scales />
          </span>
        </Booth>
      )}
    </ul>
  );
}
