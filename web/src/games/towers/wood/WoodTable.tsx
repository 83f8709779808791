import { useLayoutEffect, useState } from "preact/hooks";
import tableText from "texts:table";
import t from "texts:wood";
import { PhraseText } from "../../../ui/PhraseText";
import { seatColour, seatName } from "../../../ui/seats";
import { listed } from "../../../lib/texts";
import { seatViewOf } from "../../../table/seatViews";
import { Payments } from "../Effects";
import { GameContext, useTowerGame, type TowerProps } from "../game";
import { Players } from "../Players";
import { usePhases } from "../usePhases";
import { Answers } from "./Answers";
import { Corrections } from "./Corrections";
import { DoubleTapShield } from "./DoubleTapShield";
import { Extras } from "./Extras";
import { SetUp } from "./SetUp";
import { Story } from "./Story";
import { useWakeLock } from "../../../lib/useWakeLock";
import "./wood.css";

/** The board for the `wood` referee: the pieces are real, and the app keeps turns and beans. */
export function WoodTable(props: TowerProps) {
  const { game } = usePhases(props, null, false);
  const { frame, view, isReplay, seat } = props;
  useWakeLock(!isReplay && !frame.over);
  // The news stays until the next move, so play need not wait for the beans' animation.
  useLayoutEffect(() => {
    if (!isReplay) props.onShown();
  }, [frame]);
  // The corrections on offer belong to one frame, so the next frame closes their dialog.
  const [correctingAt, setCorrectingAt] = useState<object | null>(null);
  const onCorrect = frame.corrections?.length ? () => setCorrectingAt(frame) : undefined;
  const isSettingUp = !view.wood?.is_set_up && !frame.over;
  const isOnlyReady = isSettingUp && props.choices.length === 1;
  return (
    <GameContext.Provider value={game}>
      <div class="towers wood-table">
        <Players />
        <div
          key={frame.number}
          class="wood-story"
          role="group"
          aria-label={t("story")}
          tabIndex={0}
        >
          {isSettingUp ? <SetUp /> : <Story onCorrect={onCorrect} />}
        </div>
        <div class="wood-dock">
          {!frame.over && !isOnlyReady && <Question />}
          {props.cover ?? (!frame.over && <Answers key={`${seat} ${ticketOf(props)}`} />)}
          {!isReplay && <Extras onCorrect={onCorrect} />}
        </div>
        <Payments />
        {!isReplay && <DoubleTapShield />}
        {correctingAt === frame && <Corrections onClose={() => setCorrectingAt(null)} />}
      </div>
    </GameContext.Provider>
  );
}

/** The answers are keyed by ticket, so that a half-typed one survives other players' moves. */
function ticketOf({ frame, seat }: TowerProps): number {
  return seatViewOf(frame, seat).ticket;
}

/** Shows whose turn it is and what they are asked. Screen readers get it from the prompt line. */
function Question() {
  const { table, frame, seat, toMove, cover } = useTowerGame();
  const { prompt } = seatViewOf(frame, seat);
  const isHere = seat !== null && toMove.includes(seat);
  const seats = isHere ? [seat] : toMove;
  const names = listed(seats.map((each) => seatName(table, each)));
  return (
    <div
      class={isHere ? "wood-question is-here" : "wood-question"}
      style={{ "--seat": seats.length === 1 ? seatColour(seats[0]!) : "var(--felt)" }}
    >
      <h2>{isHere ? names : tableText("prompt-waiting", { names })}</h2>
      {isHere && prompt && !cover && (
        <p>
          <PhraseText phrase={prompt} />
        </p>
      )}
    </div>
  );
}
