import type { Body, PieceInfo } from "../../protocol";

export const UPRIGHT: Body["turn"] = [0, 0, 0, 1];
export const ON_ITS_SIDE: Body["turn"] = [Math.SQRT1_2, 0, 0, Math.SQRT1_2];

const BOX_FACES = "021 123 456 576 014 154 263 367 042 246 135 375";

export function block(id: string, size: PieceInfo["size"], shape = id): PieceInfo {
  const corner = (index: number) => size.map((side, axis) => (((index >> axis) & 1) - 0.5) * side);
  return {
    id,
    colour: id.startsWith("r") ? "red" : id.startsWith("g") ? "green" : "white",
    name: { en: id, fr: id },
    shape,
    size,
    mass: 10,
    mesh: {
      positions: Array.from({ length: 8 }, (_, index) => corner(index)).flat(),
      indices: [...BOX_FACES.replaceAll(" ", "")].map(Number),
    },
    rests: [UPRIGHT, ON_ITS_SIDE],
  };
}

export function setOf(...pieces: PieceInfo[]): Map<string, PieceInfo> {
  return new Map(pieces.map((piece) => [piece.id, piece]));
}

export function body(piece: string, position: Body["position"], tower = 1): Body {
  return { piece, tower, position, turn: UPRIGHT };
}
