// The objects in the games' pictures, other than wooden pieces.

import type { ComponentChildren } from "preact";
import { BeanShape } from "../Bean";
import { GemShape } from "../Gem";
import { At, BRASS, cylinder, stack, thing, Tower, turned, type Piece, type Spot } from "./wood";

const CREAM = "#fff7e4";

export function gem(colour: string, size = 0.8): Piece {
  return thing(
    25 * size,
    <At x={-16 * size} y={-28 * size} size={size}>
      <GemShape colour={colour} />
    </At>,
  );
}

export function coins(count: number): Piece {
  const coin = cylinder(22, 4.5, BRASS).drawing;
  return stack(
    ...Array.from({ length: count }, (_, index) =>
      thing(5, <At x={((index * 5) % 3) - 1}>{coin}</At>),
    ),
  );
}

/** A little heap of up to five beans. */
export function Beans({ count, ...spot }: Spot & { count: number }) {
  return (
    <At {...spot}>
      {[0, -12, 12, -6, 7].slice(0, count).map((x, index) => (
        <At x={x} y={index > 2 ? -7 : index} tilt={20 + index * 67} size={0.48}>
          <At x={-16} y={-16}>
            <BeanShape fill="#e6a866" />
          </At>
        </At>
      ))}
    </At>
  );
}

export function Letter({ text, fill, ...spot }: Spot & { text: string; fill: string }) {
  return (
    <At {...spot}>
      <text
        text-anchor="middle"
        fill={fill}
        font-family="Fraunces, serif"
        font-size={30}
        font-weight={750}
      >
        {text}
      </text>
    </At>
  );
}

export function Card({
  fill = CREAM,
  children,
  ...spot
}: Spot & { fill?: string; children: ComponentChildren }) {
  return (
    <At {...spot}>
      <rect x={-19} y={-55} width={42} height={58} rx={5} fill="#0003" />
      <rect x={-21} y={-58} width={42} height={58} rx={5} fill={fill} />
      <rect x={-17.5} y={-54.5} width={35} height={51} rx={3} fill="none" stroke={BRASS[1]} />
      {children}
    </At>
  );
}

export function Die(spot: Spot) {
  return (
    <At {...spot}>
      <rect x={-11} y={-24} width={26} height={26} rx={6} fill="#cdbb9c" />
      <rect x={-13} y={-26} width={26} height={26} rx={6} fill={CREAM} />
      <path
        d="M-6-19h0m12 0h0M0-13h0M-6-7h0M6-7h0"
        stroke="#2e2118"
        stroke-width={4.6}
        stroke-linecap="round"
      />
    </At>
  );
}

export function Sparkle(spot: Spot) {
  return (
    <At {...spot}>
      <path d="M0-7Q1-1 7 0Q1 1 0 7Q-1 1-7 0Q-1-1 0-7" fill="#fff3c9" />
    </At>
  );
}

/** Short strokes, for something that moves. */
export function Strokes({ d }: { d: string }) {
  return (
    <path
      d={d}
      fill="none"
      stroke={CREAM}
      stroke-width={2.2}
      stroke-linecap="round"
      stroke-linejoin="round"
      opacity={0.85}
    />
  );
}

export function Cloud(spot: Spot) {
  return (
    <At {...spot}>
      <path
        d="M-26 0a9 9 0 0 1 2-17 13 13 0 0 1 24-5 11 11 0 0 1 18 6 8 8 0 0 1 4 16z"
        fill={CREAM}
      />
    </At>
  );
}

export function Sack(spot: Spot) {
  const cloth = turned(78, "M0 3C46 4 44-34 12-60L21-76Q10-72 0-78", [
    "#e9d8b4",
    "#d3bb8c",
    "#ab9062",
  ]);
  return (
    <At {...spot}>
      <Tower of={[cloth]} foot={56} />
      <path
        d="M-13-60q13 5 26 0q10 4 9 16"
        fill="none"
        stroke="#a52a20"
        stroke-width={3.5}
        stroke-linecap="round"
      />
      <Letter text="?" fill="#6b4320" y={-13} size={1.4} />
    </At>
  );
}

function Pan({ children, ...spot }: Spot & { children: ComponentChildren }) {
  return (
    <At {...spot}>
      <path d="M-29 58L0 0L29 58" fill="none" stroke={BRASS[0]} stroke-width={1.2} />
      <At y={58}>{children}</At>
      <At y={70}>{turned(13, "M0 0Q24 0 32-13H0", BRASS).drawing}</At>
    </At>
  );
}

/** A trader's scales: gems against money. */
export function Scales(spot: Spot) {
  const column = turned(
    122,
    "M0 3Q27 3 27-1Q8-6 5-16Q11-24 4-32L2.5-104C10-108 6-114 0-126",
    BRASS,
  );
  return (
    <At {...spot}>
      <Tower of={[column]} foot={50} />
      <path
        d="M-62-94Q-30-108 0-103T62-110"
        fill="none"
        stroke={BRASS[1]}
        stroke-width={4.5}
        stroke-linecap="round"
      />
      <circle cy={-103} r={5} fill={BRASS[0]} />
      <Pan x={-62} y={-94}>
        <At x={-15} tilt={-14}>
          {gem("G").drawing}
        </At>
        <At x={15} y={1}>
          {gem("B").drawing}
        </At>
        <At y={-3} tilt={4}>
          {gem("R", 1.15).drawing}
        </At>
      </Pan>
      <Pan x={62} y={-110}>
        <At x={-9} y={-1}>
          {coins(5).drawing}
        </At>
        <At x={11}>{coins(3).drawing}</At>
      </Pan>
    </At>
  );
}
