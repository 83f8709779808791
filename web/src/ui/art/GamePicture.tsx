import { useMemo } from "preact/hooks";
import { ANY_GAME, SCENES } from "./scenes";
import { Beans, Card, coins, gem, Letter, Scales, Sparkle, Strokes } from "./props";
import {
  arch,
  aside,
  At,
  ball,
  BEECH,
  block,
  cylinder,
  egg,
  eggCup,
  fir,
  GREEN,
  OAK,
  ring,
  stack,
  together,
  Tower,
} from "./wood";

const DISC = "M160 14a88 88 0 1 0 .1 0z";

function TableTop({ y }: { y: number }) {
  return (
    <At y={y}>
      <path d="M-900 0H900v90H-900z" fill="#6f4222" />
      <path d="M-900 0H900v3H-900z" fill="#9a6335" />
      <path
        d="M-900 14H0q60-4 120 0t200-1h580M-900 31H0q90 5 170 0t150 1h580"
        fill="none"
        stroke="#5c3519"
      />
    </At>
  );
}

export function GamePicture({ game }: { game: string }) {
  return useMemo(() => {
    const scene = Object.hasOwn(SCENES, game) ? SCENES[game]! : ANY_GAME;
    return (
      <svg
        class="picture"
        viewBox="0 0 320 200"
        preserveAspectRatio="xMidYMid slice"
        aria-hidden="true"
      >
        <path d="M0 0h320v200H0z" fill={scene.wall} />
        <path d={scene.light ?? DISC} fill="#ffe2a8" opacity={0.17} />
        <TableTop y={156} />
        <scene.draw />
      </svg>
    );
  }, [game]);
}

export function HeroPicture() {
  const left = stack(cylinder(20, 22), ring(24));
  const right = stack(
    block(22, 20, OAK),
    block(44, 6),
    together(aside(14, ball(13, GREEN)), aside(-9, eggCup(BEECH))),
  );
  return (
    <svg
      class="picture"
      viewBox="0 0 360 230"
      preserveAspectRatio="xMidYMax meet"
      aria-hidden="true"
    >
      <circle cx={200} cy={128} r={116} fill="#ffe2a8" opacity={0.1} />
      <TableTop y={200} />
      <Scales x={112} y={208} size={0.95} />
      <Tower
        x={268}
        y={216}
        size={1.1}
        foot={50}
        of={[
          arch(50, 30),
          aside(2, cylinder(20, 30, BEECH)),
          block(84, 8),
          together(aside(-28, left), aside(20, right)),
        ]}
      />
      <At x={280} y={52} tilt={-10}>
        {egg().drawing}
      </At>
      <Strokes d="M260 22q-6 9-2 20M296 18q7 8 5 20" />
      <Card x={180} y={222} tilt={7} size={0.95}>
        <Letter text="7" fill="#2e2118" y={-27} size={0.9} />
        <At x={-7} y={-8}>
          {gem("R", 0.5).drawing}
        </At>
        <At x={8} y={-8}>
          {gem("G", 0.5).drawing}
        </At>
      </Card>
      <Tower x={70} y={222} foot={18} of={[gem("Y", 0.8)]} />
      <Tower x={146} y={224} foot={20} size={0.9} of={[coins(2)]} />
      <Tower x={328} y={212} foot={18} of={[fir()]} />
      <Beans x={226} y={222} count={3} size={0.9} />
      <Sparkle x={74} y={146} />
      <Sparkle x={26} y={152} size={0.6} />
    </svg>
  );
}
