import t from "texts:print";
import { seatColour } from "../../ui/seats";

const WIDTH = 50;
const HEIGHT = 80;
const BETS = [1, 2, 3, 4, "fall"] as const;

/** Each player's cards have their own symbol, so that they differ when printed without colour. */
const MARKS = [
  "M-2.5-2.5h5v5h-5z",
  "M0-2.8a2.8 2.8 0 0 0 0 5.6a2.8 2.8 0 0 0 0-5.6z",
  "M0-3l3.2 5.5h-6.4z",
  "M0-3.2l3.2 3.2l-3.2 3.2l-3.2-3.2z",
];

function Fall() {
  return (
    <>
      <g fill="#ecd3a1" stroke="#7a4e2a">
        <rect x="11" y="43" width="18" height="6" />
        <rect x="19" y="34" width="8" height="8" transform="rotate(20 23 38)" />
        <rect x="18" y="27" width="20" height="3" transform="rotate(35 28 28)" />
        <ellipse cx="37" cy="45.5" rx="4.6" ry="3.4" fill="#c93a2c" />
      </g>
      <text class="display" x="25" y="60" font-size="7">
        {t("falls")}
      </text>
      {[t("least-first"), t("least-second")].map((line, index) => (
        <text key={line} x="25" y={66.5 + index * 4.2} font-size="3.3">
          {line}
        </text>
      ))}
    </>
  );
}

function BetCard({ seat, on }: { seat: number; on: (typeof BETS)[number] }) {
  const colour = seatColour(seat);
  return (
    <>
      <rect width={WIDTH} height={HEIGHT} fill="none" stroke="#999" stroke-width="0.2" />
      <rect x="3" y="3" width={WIDTH - 6} height={HEIGHT - 6} rx="4" fill="none" stroke={colour} />
      <path d={MARKS[seat]} transform="translate(9 9.5)" fill={colour} />
      <text class="display" x="27" y="11.2" font-size="4.6" fill={colour}>
        {t("dare")}
      </text>
      {on === "fall" ? (
        <Fall />
      ) : (
        <>
          <text x="25" y="29" font-size="4.4">
            {t("takes")}
          </text>
          <text class="display" x="25" y="60" font-size="34" fill={colour}>
            {on}
          </text>
        </>
      )}
    </>
  );
}

export function BetCards({ seats }: { seats: number[] }) {
  return (
    <g transform="translate(1 4)" stroke-width="0.5">
      {seats.map((seat, row) =>
        BETS.map((on, column) => (
          <g key={on} transform={`translate(${column * WIDTH} ${row * HEIGHT})`}>
            <BetCard seat={seat} on={on} />
          </g>
        )),
      )}
    </g>
  );
}
