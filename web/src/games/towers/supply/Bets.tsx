import { useEffect, useId } from "preact/hooks";
import t from "texts:towers";
import type { BetView } from "../../../protocol";
import { Bean } from "../../../ui/Bean";
import { withAmount } from "../../../ui/ChoiceBar";
import { Stepper } from "../../../ui/Stepper";
import { choiceFor, eventData, useTowerGame, type Game } from "../game";
import { REVEALS } from "../script";
import { useDraft, useHinted, Why } from "./choosing";
import { Stall } from "./Row";
import "./bets.css";

type Target = NonNullable<BetView["on"]>;

function Crash() {
  return (
    <svg class="bet-crash" viewBox="0 0 48 48" aria-hidden="true" fill="#ecd3a1" stroke="#5e3a1a">
      <rect x="6" y="36" width="22" height="9" rx="1" />
      <rect x="14" y="19" width="9" height="16" rx="1" transform="rotate(22 22 35)" />
      <rect x="23" y="9" width="20" height="6" rx="1" transform="rotate(42 33 12)" />
      <circle cx="39" cy="36" r="6" fill="#c93a2c" />
      <path
        d="M10 22l-5-4m9-3l-3-7m9 2V4"
        stroke="#c93a2c"
        stroke-width="2"
        stroke-linecap="round"
      />
    </svg>
  );
}

/** The controls for a bet: a card for each piece on offer, one for a collapse, and the stake. */
export function Betting() {
  const { view, choices, actions } = useTowerGame();
  const row = view.row ?? view.lines?.map(([head]) => ({ piece: head ?? null })) ?? [];
  const place = view.row ? "slot" : view.shared_table ? "line" : "row";
  const name = useId();
  const [target, setTarget] = useDraft<Target | null>(null);
  const [wanted, setWanted] = useDraft(1);
  const [verb, hintedTarget, hintedStake] = useHinted();
  useEffect(() => {
    if (verb !== "bet") return;
    setTarget(hintedTarget === "fall" ? "fall" : Number(hintedTarget));
    setWanted(Number(hintedStake));
  }, [verb, hintedTarget, hintedStake]);

  const choice =
    target === "fall" ? choiceFor(choices, "bet_fall") : choiceFor(choices, "bet", target ?? 0);
  const low = Number(choice?.args.at(-1));
  const high = choice?.up_to ?? low;
  const stake = Math.min(Math.max(wanted, low), high);
  const card = (on: Target, face: preact.ComponentChildren) => (
    <label class="stall supply-tile bet-choice">
      <input type="radio" name={name} checked={target === on} onChange={() => setTarget(on)} />
      {face}
    </label>
  );
  return (
    <div class="supply-board">
      <div
        class="stalls"
        role="radiogroup"
        aria-label={t("bets-cards")}
        style={{ "--slots": row.length + 1 }}
      >
        {row.map(
          (stall, index) =>
            choiceFor(choices, "bet", index + 1) &&
            card(index + 1, <Stall stall={stall} slot={index + 1} />),
        )}
        {card(
          "fall",
          <>
            <span class="stall-goods">
              <Crash />
            </span>
            <b class="stall-name">{t("bets-collapse")}</b>
          </>,
        )}
      </div>
      <div class="supply-line">
        {!choice && <p>{t("bets-choose")}</p>}
        {choice?.refusal && <Why phrase={choice.refusal} />}
        {choice && target && !choice.refusal && (
          <>
            <Stepper
              label={t("bets-stake")}
              value={stake}
              low={low}
              high={high}
              onChange={setWanted}
            />
            <button
              type="button"
              class="button gold"
              onClick={() => actions.play(withAmount(choice, stake))}
            >
              {t("bets-bet", { beans: stake, on: target, place })}
            </button>
          </>
        )}
      </div>
    </div>
  );
}

/** Returns a bet that this frame reveals, from its events: the view has the next turn's bets. */
function revealed(game: Game, seat: number): BetView | undefined {
  const lingers = game.phase === "still" && (game.isReplay || game.frame.over);
  const data =
    (game.phase === "animating" || lingers) &&
    eventData(game, REVEALS, (data) => data.seat === seat);
  if (!data) return undefined;
  return { seat, is_placed: true, stake: Number(data.stake), on: Number(data.slot) || "fall" };
}

/** Shows a player's bet as a card, which the others see face down until the piece is built. */
export function BetCard({ seat }: { seat: number }) {
  const game = useTowerGame();
  const turnedUp = revealed(game, seat);
  const isSettling = game.phase === "animating" && eventData(game, REVEALS);
  const bet =
    turnedUp ?? (isSettling ? undefined : game.view.bets?.find((bet) => bet.seat === seat));
  const isBuilder = !isSettling && Boolean(game.view.bets?.length) && game.view.turn === seat;
  if (!bet)
    return isBuilder ? <span class="bet builder-chip is-best">{t("bets-builder")}</span> : null;
  const { on, stake } = bet;
  const side = on !== null ? "is-face-up" : bet.is_placed ? "is-face-down" : "is-empty";
  const hidden = bet.is_placed ? t("bets-secret") : t("bets-thinking");
  const label =
    on === null ? hidden : on === "fall" ? t("bets-collapse") : t("slot", { number: on });
  return (
    <span class={turnedUp ? "bet is-revealed" : "bet"}>
      <span
        key={`${side} ${Boolean(turnedUp)}`}
        class={`bet-card ${side}`}
        role="img"
        aria-label={label}
        title={label}
      >
        {on === "fall" ? <Crash /> : on}
      </span>
      {stake !== null && (
        <b
          class="builder-chip"
          role="img"
          aria-label={`${t("bets-stake")}: ${t("beans", { beans: stake })}`}
        >
          {stake}
          <Bean />
        </b>
      )}
    </span>
  );
}
