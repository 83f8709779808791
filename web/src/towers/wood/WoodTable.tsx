import { useLayoutEffect } from "preact/hooks";
import tableText from "texts:table";
import towersText from "texts:towers";
import t from "texts:wood";
import { lengthText, unitAt } from "../../shared/lengths";
import { PhraseText, PieceMark } from "../../shared/PhraseText";
import { seatColour, seatName } from "../../shared/seats";
import { listed } from "../../shared/texts";
import { seatViewOf } from "../../table/seatViews";
import { Payments } from "../Effects";
import { eventData, GameContext, useTowerGame, type TowerProps } from "../game";
import { CommonFacts, Players } from "../Players";
import { Die } from "../supply/Die";
import { usePhases } from "../usePhases";
import { Answers } from "./Answers";
import { Extras } from "./Extras";
import { SetUp } from "./SetUp";
import { useWakeLock } from "./useWakeLock";
import "./wood.css";

/** These say no more than the instructions, the players' cards or the button just pressed. */
const NOT_NEWS = [
  ...["set_up", "stands", "took", "landed", "rolled", "staked", "auctions", "auctions_hidden"],
  ...["took_from_line", "took_for_tower", "took_from_row", "founded"],
];

/** The `wood` referee: the pieces are on the real table, and the screen is only the banker. */
export function WoodTable(props: TowerProps) {
  const { game } = usePhases(props, null, false);
  const { frame, view, isReplay, seat } = props;
  useWakeLock(!isReplay && !frame.over);
  // Nobody waits for the beans to land: the news stays until the next move.
  useLayoutEffect(() => {
    if (!isReplay) props.onShown();
  }, [frame]);
  const isSettingUp = !view.wood?.is_set_up && !frame.over;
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
          {isSettingUp ? <SetUp /> : <Story />}
        </div>
        <div class="wood-dock">
          {!frame.over && !(isSettingUp && props.canMove) && <Question />}
          {props.cover ?? (!frame.over && <Answers key={`${seat} ${ticketOf(props)}`} />)}
          {!isReplay && <Extras />}
        </div>
        <Payments />
      </div>
    </GameContext.Provider>
  );
}

/** A half-typed answer lasts while others move, and no longer than its own question. */
function ticketOf({ frame, seat }: TowerProps): number {
  return seatViewOf(frame, seat).ticket;
}

/** How things stand, what the last move brought, and what to do with the wood now. */
function Story() {
  const game = useTowerGame();
  const { events, instructions, over } = game.frame;
  const roll = eventData(game, ["rolled"])?.roll;
  return (
    <>
      <div class="wood-news">
        <CommonFacts />
        <Facts />
        {events
          .filter(({ kind }) => !NOT_NEWS.includes(kind))
          .map(({ phrase }) => (
            <p>
              <PhraseText phrase={phrase} />
            </p>
          ))}
      </div>
      {!over && Boolean(instructions?.length) && (
        <div class="wood-instructions" role="status">
          {roll !== undefined && <Die face={Number(roll)} />}
          <div>
            {instructions?.map(({ phrase }) => (
              <p>
                <PhraseText phrase={phrase} />
              </p>
            ))}
          </div>
        </div>
      )}
    </>
  );
}

function Facts() {
  const { view, table } = useTowerGame();
  const { auction } = view;
  return (
    <ul class="wood-facts">
      {view.shared_table &&
        view.towers.map(({ number, pieces, height, is_measured }) => (
          <li>
            {t("tower-has", { number, count: pieces.length })}
            {is_measured && `, ${lengthText(height, unitAt(table))}`}
          </li>
        ))}
      {auction && (
        <li>
          {towersText(`auction-${auction.kind}`)} <bdi>{seatName(table, auction.seller)}</bdi>
        </li>
      )}
      {auction?.is_hidden && <li>{towersText("auction-hidden")}</li>}
      {auction?.colour && (
        <li>
          <PieceMark colour={auction.colour} /> {towersText(`colours-${auction.colour}`)}
        </li>
      )}
    </ul>
  );
}

/** Whose turn it is, in their colour, and what they are asked. The prompt line speaks it. */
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
