import { useLayoutEffect, useRef, useState } from "preact/hooks";
import t from "texts:basari";
import type { BasariView, TableInfo } from "../../../protocol";
import { Avatar, seatColour, seatName } from "../../../ui/seats";
import { scaleUpTo, spreadOut } from "./chart";

const MARGIN = { top: 12, right: 116, bottom: 20, left: 28 };
const LABEL_HEIGHT = 21;
/** Each line has its own dashes, for players who cannot tell the colours apart. */
const DASHES = ["none", "9 5", "1 6", "12 5 1 5", "4 6"];

interface ChartProps {
  table: TableInfo;
  view: BasariView;
  ledger: number[][];
}

function MoneyByRound({ table, view, ledger }: ChartProps) {
  const rounds = Array.from({ length: view.rounds }, (_, index) => index + 1);
  return (
    <div class="visually-hidden">
      <table>
        <tr>
          <th>{t("traders")}</th>
          {rounds.map((round) => (
            <th key={round}>{t("round-number", { round })}</th>
          ))}
        </tr>
        {view.traders.map((_, seat) => (
          <tr key={seat}>
            <th scope="row">{seatName(table, seat)}</th>
            {rounds.map((round) => (
              <td key={round}>
                {t("millions", { count: ledger[round * view.turns]?.[seat] ?? 0 })}
              </td>
            ))}
          </tr>
        ))}
      </table>
    </div>
  );
}

function Plot({
  table,
  view,
  ledger,
  width,
  height,
}: ChartProps & { width: number; height: number }) {
  const scale = scaleUpTo(Math.max(...ledger.flat()));
  const [right, floor] = [width - MARGIN.right, height - MARGIN.bottom];
  const x = (turn: number) => MARGIN.left + ((right - MARGIN.left) * turn) / (ledger.length - 1);
  const y = (money: number) => floor - ((floor - MARGIN.top) * money) / (scale.at(-1) ?? 1);
  const ranking = view.traders
    .map(({ money }, seat) => ({ money, seat }))
    .sort((one, other) => other.money - one.money);
  const labels = spreadOut(
    ranking.map(({ money }) => y(money)),
    LABEL_HEIGHT,
    floor + 8,
  );
  return (
    <>
      <svg width={width} height={height}>
        {Array.from({ length: view.rounds }, (_, index) => {
          const [start, end] = [x(index * view.turns), x((index + 1) * view.turns)];
          return (
            <g key={index}>
              {index % 2 === 0 && (
                <rect x={start} y={MARGIN.top} width={end - start} height={floor - MARGIN.top} />
              )}
              <text x={(start + end) / 2} y={height - 4} text-anchor="middle">
                {end - start > 60 ? t("round-number", { round: index + 1 }) : index + 1}
              </text>
            </g>
          );
        })}
        {scale.map((money) => (
          <g key={money}>
            <line x1={MARGIN.left} x2={right} y1={y(money)} y2={y(money)} />
            <text x={MARGIN.left - 5} y={y(money) + 4} text-anchor="end">
              {money}
            </text>
          </g>
        ))}
        {ranking.map(({ seat }, rank) => (
          <polyline
            key={seat}
            style={{ "--seat": seatColour(seat) }}
            stroke-dasharray={DASHES[rank]}
            points={[
              ...ledger.map((money, turn) => [x(turn), y(money[seat] ?? 0)]),
              [right + 12, labels[rank]],
            ].join(" ")}
          />
        ))}
      </svg>
      {ranking.map(({ seat, money }, rank) => (
        <span key={seat} class="bz-chart-label" style={{ left: right + 10, top: labels[rank] }}>
          <Avatar seat={seat} />
          <b>{money}</b>
          <bdi>{seatName(table, seat)}</bdi>
        </span>
      ))}
    </>
  );
}

/**
 * Charts everyone's money after each turn. The chart is drawn at the size of its box, not scaled,
 * so that its text stays legible.
 */
export function MoneyChart(props: ChartProps) {
  const box = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<DOMRectReadOnly>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setSize(entry?.contentRect));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div class="bz-scroll bz-chart">
      <h2>{t("chart")}</h2>
      <div ref={box} class="bz-plot" aria-hidden="true">
        {size && <Plot {...props} width={size.width} height={size.height} />}
      </div>
      <MoneyByRound {...props} />
    </div>
  );
}
