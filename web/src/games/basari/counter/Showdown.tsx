import t from "texts:basari";
import type { BasariView, TraderView } from "../../../protocol";
import { Avatar } from "../../../ui/seats";
import { ActionCard } from "../art/ActionCard";

function Cards({ trader }: { trader: TraderView }) {
  if (!trader.has_chosen) return <span class="bz-action-card missing" />;
  if (!trader.guess) return <ActionCard action={trader.action} />;
  return (
    <>
      {trader.guess.map((action, index) => (
        <ActionCard key={action} action={action}>
          <small>{t(index ? "guesses-second" : "guesses-first")}</small>
        </ActionCard>
      ))}
    </>
  );
}

/**
 * Shows everyone's action card: not yet chosen, face down, or revealed with its outcome. Screen
 * readers skip this, because the log says the same.
 */
export function Showdown({ view, seats }: { view: BasariView; seats: number[] }) {
  return (
    <div class="bz-showdown" aria-hidden="true">
      {seats.map((seat, order) => {
        const trader = view.traders[seat] as TraderView;
        const contest = view.contests.find(({ action }) => action === trader.action);
        const isAside = view.settling !== null && trader.action !== view.settling && !trader.guess;
        return (
          <div
            key={seat}
            class={isAside ? "bz-played aside" : "bz-played"}
            style={{ "--order": order }}
          >
            <Avatar seat={seat} />
            <span class="bz-cards">
              <Cards trader={trader} />
            </span>
            {contest && (
              <b class={`bz-stamp ${contest.outcome}`}>{t(`outcomes-${contest.outcome}`)}</b>
            )}
          </div>
        );
      })}
    </div>
  );
}
