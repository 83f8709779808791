// Each game's picture, 320 by 200 with the table's edge at y = 156. A narrow crop shows x = 50 to
// 270.

import { BOXED_SCENES } from "./boxedScenes";
import type { Scene } from "./scene";
import { Beans, Card, Die, gem, Letter, Sack, Scales, Sparkle, Strokes } from "./props";
import {
  arch,
  aside,
  At,
  ball,
  BEECH,
  block,
  BRASS,
  cone,
  cylinder,
  egg,
  eggCup,
  fir,
  GREEN,
  OAK,
  pawn,
  prism,
  RED,
  ring,
  SMALL_PIECES,
  stack,
  together,
  Tower,
  WALNUT,
} from "./wood";

function Circle() {
  const places = Array.from({ length: 16 }, (_, index) => {
    const angle = ((index + 0.5) * Math.PI) / 8;
    const piece = index === 1 ? pawn() : SMALL_PIECES[index % 8]!;
    const depth = Math.sin(angle);
    return {
      x: 160 + 104 * Math.cos(angle),
      y: 170 + 20 * depth,
      size: (index === 1 ? 1.1 : 0.68) + 0.14 * depth,
      of: [piece],
    };
  }).sort((one, other) => one.y - other.y);
  const towers = places.map((place) => <Tower {...place} foot={20} />);
  return (
    <>
      <ellipse cx={160} cy={170} rx={128} ry={29} fill="#1f5a50" />
      {towers.slice(0, 8)}
      <Tower
        x={160}
        y={166}
        foot={44}
        of={[
          block(44, 22),
          cylinder(22, 28),
          block(52, 8, OAK),
          aside(6, block(22, 22)),
          aside(6, ring(26)),
        ]}
      />
      {towers.slice(8)}
      <Die x={238} y={92} tilt={24} size={1.25} />
      <Strokes d="M262 48l9-9M272 62l12-6M250 42l3-9" />
    </>
  );
}

export const SCENES: Record<string, Scene> = {
  basari: {
    wall: "#6d2850",
    light: "M66 160V86C60 38 128 36 160 6c32 30 100 32 94 80v74z",
    draw: () => (
      <>
        <Scales x={160} y={172} size={1.1} />
        <Tower x={214} y={184} foot={22} of={[gem("Y", 1)]} />
        <Tower x={244} y={178} foot={14} tilt={20} of={[gem("R", 0.7)]} />
        <Sparkle x={112} y={100} />
        <Sparkle x={58} y={112} size={0.6} />
        <Sparkle x={232} y={152} size={0.7} />
      </>
    ),
  },
  market: {
    wall: "#2d7d78",
    draw: () => (
      <>
        <path d="M0 0h320v34H0z" fill="#0002" />
        {Array.from({ length: 10 }, (_, index) => (
          <path
            d={`M${index * 32} 0h32v24a16 14 0 0 1-32 0z`}
            fill={index % 2 ? "#fff1d6" : RED[1]}
          />
        ))}
        {[fir(), arch(34, 24), cylinder(22, 34, BEECH)].map((piece, slot) => (
          <>
            <Tower x={72 + slot * 44} y={166} size={1.1} foot={24} of={[piece]} />
            <Beans x={72 + slot * 44} y={185} count={[5, 2, 1][slot]!} />
          </>
        ))}
        <Tower
          x={226}
          y={178}
          foot={46}
          of={[
            block(46, 26),
            aside(-3, cylinder(22, 26)),
            block(64, 8),
            together(
              aside(-22, ball(17, GREEN)),
              aside(13, stack(block(22, 20, OAK), cone(22, 34))),
            ),
          ]}
        />
      </>
    ),
  },
  dare: {
    wall: "#c85a28",
    draw: () => (
      <>
        <Tower
          x={152}
          y={176}
          foot={44}
          tilt={5}
          of={[
            block(42, 24),
            cylinder(16, 30),
            aside(4, block(78, 8)),
            together(aside(-24, block(16, 16, OAK)), aside(22, stack(block(24, 18), eggCup()))),
          ]}
        />
        <At x={186} y={52} tilt={22}>
          {egg().drawing}
        </At>
        <Strokes d="M211 26q6 9 2 20M219 28q4 7 2 14M108 96q-5 9-1 18M101 99q-3 6-1 12" />
        <Card x={84} y={184} tilt={-12} fill="#1f5a50">
          <Letter text="?" fill={BRASS[1]} y={-18} />
        </Card>
        <Card x={232} y={178} tilt={10}>
          <Letter text="!" fill={RED[1]} y={-18} />
        </Card>
        <Beans x={208} y={188} count={5} />
      </>
    ),
  },
  circle: { wall: "#3d69a8", draw: Circle },
  duel: {
    wall: "#28566e",
    light: "M186 0h134v160H134z",
    draw: () => (
      <>
        <Tower
          x={160}
          y={174}
          foot={44}
          of={[
            block(44, 26),
            block(16, 30, OAK),
            block(84, 8),
            together(
              aside(-28, stack(cylinder(20, 20), pawn())),
              aside(28, stack(block(20, 20), pawn(RED))),
            ),
          ]}
        />
        <Tower x={84} y={166} of={[arch(36, 24)]} />
        <Tower x={66} y={186} foot={20} of={[egg()]} />
        <Tower x={102} y={188} foot={20} of={[block(18, 18)]} />
        <Tower x={234} y={166} foot={20} of={[cylinder(18, 36, BEECH)]} />
        <Tower x={216} y={188} of={[prism(28, 22, OAK)]} />
        <Tower x={254} y={187} foot={20} of={[ring(24)]} />
        <Sparkle x={160} y={50} size={1.5} />
      </>
    ),
  },
  auction: {
    wall: "#574293",
    draw: () => (
      <>
        <Sack x={108} y={178} size={1.3} />
        <Tower x={218} y={178} foot={54} of={[cylinder(58, 9, WALNUT), arch(40, 28, BEECH)]} />
        <At x={214} y={84} tilt={-24}>
          <At y={-16} tilt={90}>
            {cylinder(7, 66, OAK).drawing}
          </At>
          {
            stack(cylinder(28, 6, WALNUT), cylinder(22, 20, WALNUT), cylinder(28, 6, WALNUT))
              .drawing
          }
        </At>
        <Strokes d="M206 102l-3 10M222 100l3 11M236 92l9 7" />
        <Beans x={170} y={188} count={3} />
      </>
    ),
  },
  "last-one": {
    wall: "#22335f",
    draw: () => (
      <>
        <path d="M92 22a20 20 0 1 0 16 32 17 17 0 0 1-16-32" fill="#ffe59a" />
        <Sparkle x={132} y={26} size={0.7} />
        <Sparkle x={258} y={40} />
        <Sparkle x={56} y={78} size={0.5} />
        <Tower x={86} y={176} foot={38} of={[arch(40, 26), block(22, 20), fir(GREEN)]} />
        <Tower
          x={238}
          y={172}
          foot={34}
          of={[cylinder(32, 24, BEECH), block(18, 26, OAK), block(34, 7), ball(20)]}
        />
        <Tower x={152} y={182} foot={40} of={[block(40, 24)]} />
        <At x={158} y={155} tilt={11}>
          {block(20, 32, OAK).drawing}
          <At x={3} y={-35} tilt={11}>
            {stack(block(46, 8), cylinder(20, 24), cone(20, 28)).drawing}
          </At>
        </At>
        <Strokes d="M150 78q6-14 18-22M142 68q4-9 12-15" />
      </>
    ),
  },
  ...BOXED_SCENES,
  climb: {
    wall: "#4f8fb5",
    light: "M-10 160L70 62l30 34 62-78 70 86 26-28 72 84z",
    draw: () => (
      <>
        <path
          d="M52 48a11 11 0 0 1 20-7 9 9 0 0 1 14 7zM236 36a9 9 0 0 1 17-6 8 8 0 0 1 13 6z"
          fill="#fff7e4"
          opacity={0.8}
        />
        <Tower
          x={186}
          y={180}
          foot={52}
          of={[
            block(54, 22),
            together(aside(21, ball(13)), aside(-8, cylinder(22, 34))),
            aside(-5, block(44, 7, OAK)),
            aside(-2, block(16, 30)),
            aside(-4, cylinder(24, 12, BEECH)),
            aside(-3, cylinder(12, 26)),
          ]}
        />
        <path d="M183 50V16" stroke="#fff7e4" stroke-width={2.4} stroke-linecap="round" />
        <path d="M184 16l26 8-26 9z" fill={RED[1]} />
        <Tower x={66} y={186} foot={20} of={[egg()]} />
        <Tower x={96} y={186} foot={24} of={[block(20, 28, OAK)]} />
        <Tower x={128} y={186} foot={22} of={[fir(GREEN)]} />
        <Sparkle x={232} y={72} size={0.7} />
      </>
    ),
  },
};

/** The picture for a game from a plug-in. */
export const ANY_GAME: Scene = {
  wall: "#55607a",
  draw: () => (
    <>
      <Tower x={112} y={174} size={2.8} foot={20} of={[pawn()]} />
      <Tower x={166} y={168} size={3.6} foot={20} of={[pawn(RED)]} />
      <Die x={222} y={182} size={1.6} tilt={8} />
    </>
  ),
};
