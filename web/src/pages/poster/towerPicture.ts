// Draws a whole tower without WebGL, from the pictures of its pieces.
import { Vector3 } from "three";
import type { Body } from "../../protocol";
import type { Pieces } from "../../games/towers/scene/geometry";
import { drawPicture, PICTURE_AXES, pictureBounds } from "../../games/towers/scene/picture";

const { right, up, back } = PICTURE_AXES;

/** Draws a tower as large as fits in the given size, as RGBA bytes. Returns null if it is empty. */
export function drawTower(bodies: Body[], pieces: Pieces, mostWidth: number, mostHeight: number) {
  const parts = bodies.flatMap((body) => {
    const piece = pieces.get(body.piece);
    if (!piece) return [];
    const [centre, own] = [new Vector3(...body.position), pictureBounds(piece, body.turn)];
    return { ...own, piece, body, x: own.left + centre.dot(right), y: -own.top - centre.dot(up) };
  });
  if (!parts.length) return null;
  const [left, top] = [Math.min(...parts.map(({ x }) => x)), Math.min(...parts.map(({ y }) => y))];
  const across = Math.max(...parts.map(({ x, width }) => x + width)) - left;
  const down = Math.max(...parts.map(({ y, height }) => y + height)) - top;
  const scale = Math.min(mostWidth / across, mostHeight / down);
  const [width, height] = [Math.ceil(across * scale) + 3, Math.ceil(down * scale) + 3];
  const bytes = new Uint8ClampedArray(4 * width * height);
  const nearest = new Float32Array(width * height).fill(-Infinity);

  for (const { piece, body, x, y } of parts) {
    const picture = drawPicture(piece, body.turn, scale);
    const corner = Math.round((y - top) * scale) * width + Math.round((x - left) * scale);
    // Depth is compared for each pixel, because a ring is both in front of its post and behind it.
    const nearness = new Vector3(...body.position).dot(back);
    picture.depths.forEach((own, from) => {
      const depth = nearness + own;
      const to = corner + Math.floor(from / picture.width) * width + (from % picture.width);
      if (!picture.bytes[4 * from + 3] || depth <= nearest[to]!) return;
      nearest[to] = depth;
      bytes.set(picture.bytes.subarray(4 * from, 4 * from + 4), 4 * to);
    });
  }
  return { width, height, bytes };
}
