import { useLayoutEffect, useRef, useState } from "preact/hooks";
import towersText from "texts:towers";
import t from "texts:wood";
import { lengthText, unitAt } from "../../../lib/lengths";
import type { EventInfo } from "../../../protocol";
import { Bean } from "../../../ui/Bean";
import { Dialog } from "../../../ui/Dialog";
import { PhraseText, PieceMark } from "../../../ui/PhraseText";
import { seatName } from "../../../ui/seats";
import { eventData, useTowerGame } from "../game";
import { CommonFacts } from "../Players";
import { Die } from "../supply/Die";

/** Events that only repeat the instructions, the players' cards or the button just pressed. */
const NOT_NEWS = [
  ...["set_up", "stands", "took", "landed", "rolled", "staked", "auctions", "auctions_hidden"],
  ...["took_from_line", "took_for_tower", "took_from_row", "founded", "stand_in_plays"],
];
/** Instructions that call for a piece which may not be there. So does any with `draws`. */
const DRAWING = [
  ...["do.refill", "do.split", "do.take_any", "do.draw_blind", "do.hold_up", "do.draw_hidden"],
  ...["do.move_pawn", "do.take_head", "do.take_front", "do.take_from_hand", "do.offer_pieces"],
];

/** The middle of the screen: what the last move brought, and what to do with the pieces now. */
export function Story({ onCorrect }: { onCorrect?: () => void }) {
  const game = useTowerGame();
  const { instructions, over } = game.frame;
  const roll = eventData(game, ["rolled"])?.roll;
  const isDrawing = ({ kind, data }: EventInfo) => DRAWING.includes(kind) || Boolean(data.draws);
  return (
    <>
      <News />
      {!over && Boolean(instructions?.length) && (
        <div class="wood-instructions">
          {roll !== undefined && <Die face={Number(roll)} />}
          <div role="status">
            <Lines events={instructions!} />
          </div>
          {onCorrect && instructions!.some(isDrawing) && (
            <button type="button" class="button" onClick={onCorrect}>
              {t("nothing-left")}
            </button>
          )}
        </div>
      )}
    </>
  );
}

/** Shows as many whole lines as fit, and a button for all of them if some do not. */
function News() {
  const { frame } = useTowerGame();
  const box = useRef<HTMLDivElement>(null);
  const [isCut, setCut] = useState(false);
  const [isOpen, setOpen] = useState(false);
  useLayoutEffect(() => {
    const element = box.current!;
    // A line that does not fit wraps into a second column, which is out of sight.
    const measure = () =>
      setCut(
        element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight,
      );
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, [frame]);

  const lines = (
    <>
      <Lines events={frame.events.filter(({ kind }) => !NOT_NEWS.includes(kind))} />
      {!frame.over &&
        frame.earlier_instructions?.map(({ phrase }) => (
          <p class="wood-earlier">
            {t("earlier")} <PhraseText phrase={phrase} />
          </p>
        ))}
    </>
  );
  return (
    <div class="wood-news">
      <div ref={box} class="wood-lines">
        <BeanChanges />
        <CommonFacts />
        <Facts />
        {lines}
      </div>
      {isCut && (
        <button type="button" class="button" onClick={() => setOpen(true)}>
          {t("all-news")}
        </button>
      )}
      {isOpen && (
        <Dialog title={t("news")} onClose={() => setOpen(false)}>
          <Facts />
          {lines}
        </Dialog>
      )}
    </div>
  );
}

function Lines({ events }: { events: EventInfo[] }) {
  return (
    <>
      {events.map(({ phrase }) => (
        <p>
          <PhraseText phrase={phrase} />
        </p>
      ))}
    </>
  );
}

/** Sums up a settlement among several players in one line: what each has gained or lost. */
function BeanChanges() {
  const { view, previous, table } = useTowerGame();
  const changes = (view.beans ?? [])
    .map((beans, seat) => ({ seat, change: beans - (previous?.beans?.[seat] ?? beans) }))
    .filter(({ change }) => change !== 0);
  if (changes.length < 2) return null;
  return (
    <ul class="wood-facts wood-changes">
      {changes.map(({ seat, change }) => (
        <li>
          <bdi>{seatName(table, seat)}</bdi> {change > 0 ? `+${change}` : `−${-change}`}
          <Bean />
        </li>
      ))}
    </ul>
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
