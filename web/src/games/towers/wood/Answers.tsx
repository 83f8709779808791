import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import t from "texts:towers";
import woodText from "texts:wood";
import type { ChoiceInfo, Phrase } from "../../../protocol";
import { ChoiceBar, withAmount } from "../../../ui/ChoiceBar";
import { PhraseText, PieceMark } from "../../../ui/PhraseText";
import { pieceColour, type PieceColour } from "../../../ui/pieceNames";
import { Stepper } from "../../../ui/Stepper";
import { choiceFor, useTowerGame } from "../game";
import { Why } from "../supply/choosing";
import { HeightForm } from "./HeightForm";
import { PlaceButton, Places, placesOf } from "./Places";
import { Verdict } from "./Verdict";

/** The verbs that have controls of their own, here or in the dialog of corrections. */
const SPECIAL_VERBS = [
  ...["take", "take_on", "take_new", "on", "new", "bet", "bet_fall", "bid", "pay"],
  ...["stands", "falls", "level", "reaches", "colour", "height", "empty", "ring"],
];

/** The controls for the present question. They are chosen by verb, so they suit any recipe. */
export function Answers() {
  const { view, choices, actions } = useTowerGame();
  const { building, wood } = view;
  const among = (...verbs: string[]) => choices.filter(({ verb }) => verbs.includes(verb));
  const [height] = among("height");
  const [bid] = among("bid");
  const [pay] = among("pay");
  const [ring] = among("ring");
  const isChoosing = wood?.is_set_up && !building && !wood.measuring && !view.in_hand;
  // `ready` would assume a full ring, so the players are asked for its size instead.
  const rest = ring ? [] : choices.filter(({ verb }) => !SPECIAL_VERBS.includes(verb));
  return (
    <div class="wood-answers">
      {among("bet").length ? <Bet /> : isChoosing && <Take />}
      {among("on", "new").length > 0 && <TowerChoice choices={among("on", "new")} />}
      {building && <Verdict building={building} />}
      {height && (
        <HeightForm choice={height} likely={wood?.measuring?.likely ?? []} onPlay={actions.play} />
      )}
      {among("colour").length > 0 && <Colours choices={among("colour")} />}
      {bid && (
        <Amount choice={bid} label={t("auction-amount")}>
          {(beans) => t("auction-bid", { beans })}
        </Amount>
      )}
      {ring && (
        <Amount choice={ring} label={woodText("ring-size")} initial={ring.up_to ?? 0}>
          {(count) => woodText("ring-ready", { count })}
        </Amount>
      )}
      <ChoiceBar choices={rest} onPlay={actions.play} />
      {pay && (
        <Amount choice={pay} label={t("ring-steps")} look="">
          {(steps) => <PaidSteps steps={steps} />}
        </Amount>
      )}
    </div>
  );
}

/** Returns `press`, which plays a choice, and `why`, the reason for the last refused press. */
function usePress() {
  const { actions } = useTowerGame();
  const [why, setWhy] = useState<Phrase | null>(null);
  const press = ({ move, refusal }: ChoiceInfo) => (refusal ? setWhy(refusal) : actions.play(move));
  return { press, why: why && <Why phrase={why} /> };
}

/** The buttons that take a piece. If the move also names a tower, a second press chooses it. */
function Take() {
  const game = useTowerGame();
  const { press, why } = usePress();
  const [chosen, choose] = useState<number | null>(null);
  const places = placesOf(game);
  const towersFor = (line: number | null) =>
    game.choices.filter(({ verb, args }) => verb.startsWith("take_") && args[0] === line);
  if (!places.length) return null;
  return (
    <>
      {why}
      <Places count={places.length}>
        {places.map((place) => {
          const take = choiceFor(game.choices, "take", place.number);
          return towersFor(place.number).length ? (
            <PlaceButton
              place={place}
              isChosen={chosen === place.number}
              onPress={() => choose(place.number)}
            />
          ) : (
            <PlaceButton
              place={place}
              isRefused={Boolean(take?.refusal)}
              onPress={take && (() => press(take))}
            />
          );
        })}
      </Places>
      {chosen !== null && <TowerChoice choices={towersFor(chosen)} />}
    </>
  );
}

function TowerChoice({ choices }: { choices: ChoiceInfo[] }) {
  const { press, why } = usePress();
  return (
    <>
      {why}
      <div class="wood-buttons tower-choice">
        {choices.map((choice) => (
          <button
            type="button"
            class="button gold"
            aria-disabled={Boolean(choice.refusal)}
            onClick={() => press(choice)}
          >
            {choice.verb.endsWith("on") ? (
              t("tower", { number: choice.args.at(-1)! })
            ) : (
              <PhraseText phrase={choice.label} />
            )}
          </button>
        ))}
      </div>
    </>
  );
}

function Bet() {
  const game = useTowerGame();
  const { view, choices } = game;
  const [on, setOn] = useState<number | "fall" | null>(null);
  const places = placesOf(game).filter(({ number }) => choiceFor(choices, "bet", number));
  const choice =
    on === "fall" ? choiceFor(choices, "bet_fall") : choiceFor(choices, "bet", on ?? 0);
  const place = view.row ? "slot" : view.are_lines_owned ? "row" : "line";
  return (
    <>
      <Places count={places.length + 1}>
        {places.map((each) => (
          <PlaceButton
            place={each}
            isChosen={on === each.number}
            onPress={() => setOn(each.number)}
          />
        ))}
        <PlaceButton
          place={{ face: <small>{t("bets-collapse")}</small> }}
          isChosen={on === "fall"}
          onPress={() => setOn("fall")}
        />
      </Places>
      {choice && on && (
        <Amount choice={choice} label={t("bets-stake")}>
          {(beans) => t("bets-bet", { beans, on, place })}
        </Amount>
      )}
    </>
  );
}

interface AmountProps {
  choice: ChoiceInfo;
  label: string;
  look?: string;
  initial?: number;
  /** The words of the button, for an amount. */
  children: (amount: number) => ComponentChildren;
}

function Amount({ choice, label, look = "gold", initial = 0, children }: AmountProps) {
  const { actions } = useTowerGame();
  const [wanted, setWanted] = useState(initial);
  if (choice.refusal) return <Why phrase={choice.refusal} />;
  const low = Number(choice.args.at(-1));
  const high = choice.up_to ?? low;
  const amount = Math.min(Math.max(wanted, low), high);
  return (
    <div class="wood-buttons wood-amount">
      <Stepper label={label} value={amount} low={low} high={high} onChange={setWanted} />
      <button
        type="button"
        class={`button ${look}`}
        onClick={() => actions.play(withAmount(choice, amount))}
      >
        {children(amount)}
      </button>
    </div>
  );
}

/** Labels a paid move with the colour that it lands on, which helps players count the steps. */
function PaidSteps({ steps }: { steps: number }) {
  const { ring } = useTowerGame().view;
  const colour = pieceColour(ring?.pieces[ring.steps[steps - 1] ?? -1] ?? "");
  return (
    <span>
      {t("ring-pay", { beans: steps })}
      <small>
        <PieceMark colour={colour} /> {woodText("paid-steps", { steps, colour })}
      </small>
    </span>
  );
}

function Colours({ choices }: { choices: ChoiceInfo[] }) {
  const { actions } = useTowerGame();
  return (
    <div class="wood-buttons">
      {choices.map(({ move, args, label }) => (
        <button type="button" class="button" onClick={() => actions.play(move)}>
          <PieceMark colour={args[0] as PieceColour} />
          <PhraseText phrase={label} />
        </button>
      ))}
    </div>
  );
}
