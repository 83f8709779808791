// A whole tower without WebGL, put together from the pictures of its pieces.
import { Triangle, Vector3 } from "three";
import type { Body, PieceInfo } from "../protocol";
import { viewAxes } from "../towers/scene/camera";
import { verticesOf, type Pieces } from "../towers/scene/geometry";
import { drawPicture, pictureBounds } from "../towers/scene/picture";

/** The view of `drawPicture`. */
const { right, up, back } = viewAxes(0.56, 0.46);

/** As large as fits in so many pixels, as RGBA bytes. */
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
    // No order of painting would do: a ring is both in front of its post and behind it.
    depthsOf(piece, body, scale, picture).forEach((depth, from) => {
      const to = corner + Math.floor(from / picture.width) * width + (from % picture.width);
      if (!picture.bytes[4 * from + 3] || depth <= nearest[to]!) return;
      nearest[to] = depth;
      bytes.set(picture.bytes.subarray(4 * from, 4 * from + 4), 4 * to);
    });
  }
  return { width, height, bytes };
}

/** How near the body is to the eye, at each pixel of its piece's picture. */
function depthsOf(
  piece: PieceInfo,
  { turn, position }: Body,
  scale: number,
  { width, height }: { width: number; height: number },
): Float32Array {
  const { left, top } = pictureBounds(piece, turn);
  const vertices = verticesOf(piece, turn);
  const seen = vertices.map(
    (vertex) => new Vector3((vertex.dot(right) - left) * scale, (top - vertex.dot(up)) * scale, 0),
  );
  const nearness = new Vector3(...position).dot(back);
  const depths = new Float32Array(width * height).fill(-Infinity);
  const [pixel, shares] = [new Vector3(), new Vector3()];
  for (let first = 0; first < piece.mesh.indices.length; first += 3) {
    const face = piece.mesh.indices.slice(first, first + 3);
    const triangle = new Triangle(...face.map((index) => seen[index]));
    const corners = new Vector3().fromArray(face.map((index) => vertices[index]!.dot(back)));
    const low = triangle.a.clone().min(triangle.b).min(triangle.c).ceil();
    const high = triangle.a.clone().max(triangle.b).max(triangle.c);
    for (pixel.y = low.y; pixel.y <= high.y; pixel.y++) {
      for (pixel.x = low.x; pixel.x <= high.x; pixel.x++) {
        if (!triangle.getBarycoord(pixel, shares)) continue;
        if (Math.min(shares.x, shares.y, shares.z) < -1e-4) continue;
        const index = pixel.y * width + pixel.x;
        depths[index] = Math.max(depths[index]!, nearness + shares.dot(corners));
      }
    }
  }
  return depths;
}
