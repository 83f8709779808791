import t from "texts:towers";
import { Bean } from "../../ui/Bean";
import { lengthText, unitAt } from "../../lib/lengths";
import { pieceColour } from "../../ui/pieceNames";
import { seatColour, seatName } from "../../ui/seats";
import { useTowerGame } from "./game";
import "./sketch.css";

const LEAST_SCALE = 220;
const MOST_MARKS = 8;

/** Draws the towers side by side without their shapes, from the pieces' colours and the heights. */
export function Sketch() {
  const { view, table } = useTowerGame();
  const scale = Math.max(LEAST_SCALE, ...view.towers.map(({ height }) => 1.08 * height));
  const share = (height: number) => `${(100 * height) / scale}%`;
  const step = view.income_step ?? 100;
  const stride = Math.ceil(scale / step / MOST_MARKS);
  const marks = Array.from({ length: scale / step / stride }, (_, index) => stride * (index + 1));
  const numbers = view.shared_table
    ? view.towers.map(({ number }) => number)
    : table.seats.map((_, seat) => seat + 1);
  return (
    <div class="sketch">
      {marks.map((mark) => (
        <p class="sketch-mark" aria-hidden="true" style={{ bottom: share(mark * step) }}>
          {lengthText(mark * step, unitAt(table))}
          {view.income_step && (
            <b>
              +{stride} <Bean />
            </b>
          )}
        </p>
      ))}
      {numbers.map((number) => {
        const tower = view.towers.find((standing) => standing.number === number);
        const colour = view.shared_table ? undefined : seatColour(number - 1);
        // A base that the game put down has no height yet, so it is drawn at a nominal one.
        const height = tower?.pieces.length ? tower.height || 0.15 * scale : 0;
        return (
          <div key={number} class="sketch-plot" style={{ "--seat": colour }}>
            <div class="sketch-tower" style={{ height: share(height) }}>
              {tower?.pieces.map((piece) => (
                <i
                  class={`is-${pieceColour(piece)}`}
                  style={{ "--odd": Number(piece.slice(1)) % 5 }}
                />
              ))}
            </div>
            <p class="sketch-name">
              <bdi>{view.shared_table ? t("tower", { number }) : seatName(table, number - 1)}</bdi>
              {tower && tower.height > 0 && <b>{lengthText(tower.height, unitAt(table))}</b>}
            </p>
          </div>
        );
      })}
    </div>
  );
}
