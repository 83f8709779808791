// The pictures of the five games that come in the box.

import type { Scene } from "./scene";
import { Beans, Cloud, Sparkle, Strokes } from "./props";
import {
  arch,
  aside,
  At,
  ball,
  BEECH,
  block,
  cone,
  cylinder,
  egg,
  eggCup,
  fir,
  GREEN,
  OAK,
  pawn,
  RED,
  ring,
  SMALL_PIECES,
  stack,
  together,
  Tower,
  WALNUT,
} from "./wood";

function star(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const [radius, angle] = [index % 2 ? inner : outer, (index * Math.PI) / points];
    return [170 + radius * Math.cos(angle), 92 + radius * Math.sin(angle)];
  });
  return `M${corners.join("L")}z`;
}

export const BOXED_SCENES: Record<string, Scene> = {
  "knock-out": {
    wall: "#8f2b3a",
    light: star(12, 118, 68),
    draw: () => (
      <>
        <Tower x={150} y={178} foot={46} of={[block(46, 26)]} />
        <At x={150} y={144} tilt={24}>
          {cylinder(24, 34).drawing}
        </At>
        <At x={172} y={92} tilt={-26}>
          {block(72, 9).drawing}
        </At>
        <At x={112} y={72} tilt={-38}>
          {arch(38, 26).drawing}
        </At>
        <At x={214} y={58} tilt={40}>
          {fir(GREEN).drawing}
        </At>
        <At x={228} y={140} tilt={32}>
          {block(22, 22, OAK).drawing}
        </At>
        <At x={160} y={46}>
          {ball(20, BEECH).drawing}
        </At>
        <Strokes d="M122 108l-16 4M124 124l-14 12M200 108l12 4M134 88l-6-7" />
        <Beans x={82} y={182} count={3} />
      </>
    ),
  },
  babel: {
    wall: "#4f9cc0",
    draw: () => (
      <>
        <Cloud x={210} y={62} />
        <Tower
          x={160}
          y={182}
          foot={96}
          of={[
            together(aside(-34, arch(33, 26)), arch(33, 26, BEECH), aside(34, arch(33, 26))),
            block(96, 7),
            together(
              aside(-26, cylinder(14, 24)),
              cylinder(14, 24, RED),
              aside(26, cylinder(14, 24)),
            ),
            block(70, 7),
            arch(42, 26),
            cylinder(26, 18, BEECH),
            block(16, 14, OAK),
            cone(18, 28),
          ]}
        />
        <Cloud x={112} y={92} size={1.15} />
        <Cloud x={262} y={122} size={0.6} />
        <Cloud x={62} y={42} size={0.55} />
      </>
    ),
  },
  baukette: {
    wall: "#587a35",
    draw: () => (
      <>
        {[62, 116, 176].map((y, row) => (
          <>
            <At x={86} y={y + 6}>
              {block(176, 5, WALNUT).drawing}
            </At>
            {[0, 1, 2, 3].map(
              (place) =>
                row + place > 0 && (
                  <At x={150 - place * 40} y={y}>
                    {SMALL_PIECES[(row * 3 + place) % 8]!.drawing}
                  </At>
                ),
            )}
          </>
        ))}
        <Strokes d="M146 44q18-24 50-14m-7-7l7 7-9 3" />
        <At x={222} y={58} tilt={18}>
          {egg().drawing}
        </At>
        <Tower
          x={230}
          y={180}
          foot={42}
          of={[block(42, 24), arch(36, 24), aside(2, block(18, 22)), eggCup()]}
        />
      </>
    ),
  },
  "high-stacker": {
    wall: "#b9862a",
    draw: () => (
      <>
        <path d="M218 12h22v164h-22z" fill="#fff7e4" />
        {Array.from({ length: 16 }, (_, mark) => (
          <path
            d={`M218 ${170 - mark * 10}h${mark % 5 ? 7 : 14}`}
            stroke="#6b4320"
            stroke-width={1.4}
          />
        ))}
        <Strokes d="M172 20h5m7 0h5m7 0h5m7 0h5" />
        <Tower
          x={160}
          y={180}
          foot={38}
          of={[
            block(36, 20),
            cylinder(15, 40),
            block(30, 6),
            aside(2, block(12, 34, OAK)),
            cylinder(22, 18, BEECH),
            cone(15, 38),
          ]}
        />
        <Tower x={94} y={174} foot={34} of={[cylinder(32, 18), block(16, 34), pawn()]} />
      </>
    ),
  },
  "three-reds": {
    wall: "#1f6650",
    draw: () => (
      <>
        <Tower
          x={160}
          y={180}
          size={1.22}
          foot={50}
          of={[
            arch(50, 30),
            block(22, 20),
            block(106, 8),
            together(aside(-39, ring(27)), aside(39, egg()), stack(cylinder(22, 20, BEECH), fir())),
          ]}
        />
        <Sparkle x={94} y={58} />
        <Sparkle x={184} y={34} />
        <Sparkle x={232} y={64} />
      </>
    ),
  },
};
