/** Wooden pieces for the figures, by name. */
import * as wood from "../art/wood";

const SHAPES = {
  slab: wood.block(48, 14),
  cube: wood.block(18, 18, wood.OAK),
  brick: wood.block(22, 11),
  plank: wood.block(54, 5, wood.OAK),
  pole: wood.cylinder(14, 30),
  arch: wood.arch(26, 17),
  prism: wood.prism(24, 20),
  drum: wood.cylinder(22, 16, wood.BEECH),
  egg: wood.egg(),
  ball: wood.ball(19),
  cup: wood.eggCup(wood.RED),
  fir: wood.fir(),
  wobbler: wood.egg(wood.GREEN),
  pawn: wood.pawn(),
};

export type Shape = keyof typeof SHAPES;

interface At {
  x: number;
  y?: number;
}

export const TABLE_Y = 112;

export function Block(props: At & { shape: Shape; turn?: number; scale?: number }) {
  const { shape, x, y = TABLE_Y, turn = 0, scale = 1 } = props;
  return (
    <wood.At x={x} y={y} tilt={turn} size={scale}>
      {SHAPES[shape].drawing}
    </wood.At>
  );
}

/** Draws a tower from the base up. Each piece is a little off centre, as if placed by hand. */
export function Tower({ x, y = TABLE_Y, of }: At & { of: Shape[] }) {
  const pieces = of.map((shape, index) => wood.aside(((index * 3) % 5) - 2, SHAPES[shape]));
  return <wood.Tower x={x} y={y} of={pieces} />;
}

export function Row(props: At & { of: Shape[]; gap?: number; scale?: number }) {
  const { x, y = TABLE_Y, of, gap = 36, scale = 1 } = props;
  return (
    <>
      {of.map((shape, index) => (
        <Block key={index} shape={shape} x={x + index * gap} y={y} scale={scale} />
      ))}
    </>
  );
}

export function Collapse({ x }: At) {
  return (
    <g transform={`translate(${x} 0)`}>
      <Block shape="slab" x={-12} />
      <Block shape="cube" x={-4} y={96} turn={18} />
      <Block shape="plank" x={14} y={70} turn={38} />
      <Block shape="egg" x={22} y={103} turn={90} />
      <path class="figure-line alarm" d="M50 100l8-5M52 108h9M44 91l4-8" />
    </g>
  );
}

export function Tabletop() {
  return <rect class="figure-table" x="-200" y={TABLE_Y - 9} width="640" height="60" />;
}
