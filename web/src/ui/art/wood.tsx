// Wooden pieces for the pictures. Each has its base at the origin, and y is negative upwards.

import type { ComponentChildren } from "preact";

export interface Piece {
  height: number;
  drawing: ComponentChildren;
}

type Tone = readonly [light: string, middle: string, dark: string];
type Point = readonly [x: number, y: number];

export const BEECH: Tone = ["#fff0cf", "#f2d6a0", "#cfa565"];
export const OAK: Tone = ["#f8e0b0", "#e4bd7e", "#bb8c4e"];
export const RED: Tone = ["#ff8570", "#dc4432", "#a52a20"];
export const GREEN: Tone = ["#86d08a", "#47a15c", "#2a7243"];
export const BRASS: Tone = ["#ffe59a", "#f0b63c", "#b9821b"];
export const WALNUT: Tone = ["#b9804e", "#8d5a31", "#623b1e"];

/** Draws a flat-sided piece from its clockwise outline, with its top and right side visible. */
function sawn(outline: Point[], tone: Tone): Piece {
  const sides = outline.map(([x, y], index) => {
    const [toX, toY] = outline[(index + 1) % outline.length]!;
    const [across, down] = [toX - x, toY - y];
    const fill = across > Math.abs(down) ? tone[0] : tone[2];
    const isSeen = 7 * down + 5 * across > 0;
    return (
      isSeen && <path d={`M${x} ${y}l7-5L${toX + 7} ${toY - 5}l-7 5z`} fill={fill} stroke={fill} />
    );
  });
  const drawing = (
    <g transform="translate(-3.5 2.5)" stroke-linejoin="round">
      {sides}
      <path d={`M${outline.join("L")}z`} fill={tone[1]} stroke={tone[1]} />
    </g>
  );
  return { height: 1 - Math.min(...outline.map(([, y]) => y)), drawing };
}

/** Draws a piece turned on a lathe from the right half of its outline, shaded in bands. */
export function turned(height: number, half: string, [light, middle, dark]: Tone, top = 0): Piece {
  const bands = [
    [1, dark],
    [0.58, middle],
    [-1, middle],
    [-0.72, light],
    [-0.42, middle],
  ] as const;
  const drawing = (
    <>
      {bands.map(([width, fill]) => (
        <path
          d={`${half}z`}
          transform={`scale(${width} 1)`}
          fill={fill}
          stroke={fill}
          stroke-width={0.7}
        />
      ))}
      {top > 0 && <ellipse cy={-height} rx={top + 0.3} ry={3} fill={light} />}
    </>
  );
  return { height, drawing };
}

export function block(width: number, height: number, tone = BEECH): Piece {
  const x = width / 2;
  // prettier-ignore
  const { drawing, ...size } = sawn([[-x, 0], [-x, -height], [x, -height], [x, 0]], tone);
  const grain = `M${-x} ${4 - height * 0.7}q${x * 0.5}-2 ${x} 0m${-x * 0.3} ${height * 0.35}q${x * 0.5} 2 ${x} 0`;
  return {
    ...size,
    drawing: [
      drawing,
      <path d={grain} fill="none" stroke={tone[2]} stroke-width={0.7} opacity={0.55} />,
    ],
  };
}

export function prism(width: number, height: number, tone = BEECH): Piece {
  // prettier-ignore
  return sawn([[-width / 2, 0], [0, -height], [width / 2, 0]], tone);
}

export function arch(width: number, height: number, tone = OAK): Piece {
  const [x, radius] = [width / 2, width * 0.27];
  const vault = Array.from({ length: 13 }, (_, step): Point => {
    const angle = (step * Math.PI) / 12;
    return [radius * Math.cos(angle), -radius * Math.sin(angle)];
  });
  // prettier-ignore
  return sawn([...vault, [-x, 0], [-x, -height], [x, -height], [x, 0]], tone);
}

export function cylinder(width: number, height: number, tone = OAK): Piece {
  const x = width / 2;
  return turned(height, `M0 3A${x} 3 0 0 0 ${x} 0V${-height}H0`, tone, x);
}

export function ball(width: number, tone = RED): Piece {
  return turned(width, `M0 0a${width / 2} ${width / 2} 0 0 0 0 ${-width}`, tone);
}

export function cone(width: number, height: number, tone = RED): Piece {
  return turned(height, `M0 3A${width / 2} 3 0 0 0 ${width / 2} 0L0 ${-height}`, tone);
}

export const egg = (tone = RED) => turned(28, "M0 0C17 0 12-28 0-28", tone);
export const eggCup = (tone = OAK) =>
  turned(22, "M0 2Q9 2 9 0C0-5 2-9 5-10Q12-13 12-22H0", tone, 12);
export const fir = (tone = RED) => turned(36, "M0 1H4V-5H14L6-15H11L4-25H8L0-36", tone);
export const pawn = (tone = GREEN) => turned(30, "M0 2Q11 2 11 0Q3-8 3-17C11-20 8-30 0-30", tone);

export function ring(width: number, tone = RED): Piece {
  const hoop = { cy: -width / 2, r: width * 0.36, fill: "none", "stroke-width": width * 0.28 };
  return {
    height: width,
    drawing: [
      <circle {...hoop} cx={2} stroke={tone[2]} />,
      <circle {...hoop} cx={-1} stroke={tone[1]} />,
    ],
  };
}

export const SMALL_PIECES = [
  egg(),
  block(20, 20),
  cylinder(18, 24),
  prism(26, 22),
  fir(),
  arch(32, 20),
  block(14, 28, OAK),
  cylinder(26, 12, BEECH),
];

/** Wraps any drawing as a piece that can be stacked. */
export function thing(height: number, drawing: ComponentChildren): Piece {
  return { height, drawing };
}

/** Shifts a piece sideways by `x`. The pieces stacked on it are not shifted. */
export function aside(x: number, piece: Piece): Piece {
  return thing(piece.height, <At x={x}>{piece.drawing}</At>);
}

/** Groups pieces at one level. The group's height is that of the last piece. */
export function together(...pieces: Piece[]): Piece {
  return thing(
    pieces.at(-1)!.height,
    pieces.map((piece) => piece.drawing),
  );
}

export function stack(...pieces: Piece[]): Piece {
  let height = 0;
  const drawing = pieces.map((piece) => {
    height += piece.height;
    return <At y={piece.height - height}>{piece.drawing}</At>;
  });
  return { height, drawing };
}

export interface Spot {
  x?: number;
  y?: number;
  size?: number;
  tilt?: number;
}

export function At({
  x = 0,
  y = 0,
  size = 1,
  tilt = 0,
  children,
}: Spot & { children: ComponentChildren }) {
  return <g transform={`translate(${x} ${y}) scale(${size}) rotate(${tilt})`}>{children}</g>;
}

/** Draws a stack of pieces on the table, with a shadow `foot` wide. */
export function Tower({ of, foot = 30, tilt, ...spot }: Spot & { of: Piece[]; foot?: number }) {
  return (
    <At {...spot}>
      <ellipse cx={5} cy={1} rx={foot * 0.68} ry={4.5} fill="#1a0c0038" />
      <At tilt={tilt}>{stack(...of).drawing}</At>
    </At>
  );
}
