import { useEffect, useId } from "preact/hooks";
import t from "texts:towers";
import { Avatar, seatName } from "../../../ui/seats";
import { choiceFor, useTowerGame } from "../game";
import { Scrolls } from "../Scrolls";
import { Bag } from "./Bag";
import { Choices, useDraft, useHinted } from "./choosing";
import { Piece } from "./Piece";
import { Tile } from "./Tile";
import "./lines.css";

/** Shows the shared lines. The player chooses a line's first piece, and then what to do with it. */
export function Lines({ lines }: { lines: string[][] }) {
  const { choices, view } = useTowerGame();
  const name = useId();
  const [chosen, choose] = useDraft<number | null>(null);
  const [, hinted] = useHinted();
  useEffect(() => {
    if (hinted) choose(Number(hinted));
  }, [hinted]);
  const about = (line: number) => choices.filter(({ args }) => args[0] === line);
  return (
    <div class="supply-board is-wide">
      <div class="lines" role="group" aria-label={t("lines")} style={{ "--lines": lines.length }}>
        {lines.map(([head, ...behind], index) => (
          <div key={index} class="line">
            <label class="supply-tile line-head">
              {about(index + 1).length > 0 && (
                <input
                  type="radio"
                  name={name}
                  checked={chosen === index + 1}
                  onChange={() => choose(index + 1)}
                />
              )}
              <span
                class="stall-slot"
                role="img"
                aria-label={t("lines-line", { number: index + 1 })}
              >
                {index + 1}
              </span>
              {head && <Piece key={head} id={head} />}
            </label>
            <Queue name={t("lines-line", { number: index + 1 })} pieces={behind} />
          </div>
        ))}
      </div>
      <div class="supply-line">
        {Boolean(view.bag) && <Bag />}
        {chosen === null ? (
          choices.length > 0 && <p>{t("lines-choose")}</p>
        ) : (
          <Choices choices={about(chosen)} />
        )}
      </div>
    </div>
  );
}

/** Shows each seat's row, of which only the front piece can be taken. */
export function Rows({ rows }: { rows: string[][] }) {
  const { choices, table, view } = useTowerGame();
  return (
    <div class={view.offered ? "supply-board rows is-drafting" : "supply-board rows"}>
      <div class="lines" style={{ "--lines": rows.length }}>
        {rows.map(([front, ...behind], seat) => {
          const take = choiceFor(choices, "take", seat + 1);
          const name = t("lines-row", { name: seatName(table, seat) });
          return (
            <div key={seat} class="line">
              <span class="line-owner">
                <Avatar seat={seat} size={22} />
                <bdi>{seatName(table, seat)}</bdi>
              </span>
              <Tile class="line-head" piece={front} choice={take}>
                <span class="visually-hidden">{name}</span>
                {front && <Piece key={front} id={front} />}
              </Tile>
              <Queue name={name} pieces={behind} />
            </div>
          );
        })}
      </div>
    </div>
  );
}

function Queue({ name, pieces }: { name: string; pieces: string[] }) {
  if (!pieces.length) return null;
  return (
    <Scrolls way="across">
      <div
        class="line-queue"
        role="group"
        aria-label={t("lines-behind", { line: name, count: pieces.length })}
        tabIndex={0}
      >
        {pieces.map((piece) => (
          <Piece key={piece} id={piece} />
        ))}
      </div>
    </Scrolls>
  );
}
