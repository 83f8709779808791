// Draws small pictures of pieces in software. A tray needs dozens of them, and they must not
// disappear when the WebGL context is lost.
import { Color, Quaternion, Vector3 } from "three";
import type { PieceInfo } from "../../../protocol";
import { viewAxes } from "./camera";
import { BEVEL, DOTS, FINISHES, grainAxis, BAND_WIDTH, PAINT } from "./finish";
import { geometryOf, verticesOf, type Turn } from "./geometry";

export const PICTURE_AXES = viewAxes(0.56, 0.46);
const { right, up, back } = PICTURE_AXES;
const TO_LAMP = new Vector3(-0.25, -0.62, 0.8).normalize();
const TO_GLINT = TO_LAMP.clone().add(back).normalize();

/** Returns the rectangle that the piece covers in its picture, in millimetres. */
export function pictureBounds(piece: PieceInfo, turn: Turn) {
  const vertices = verticesOf(piece, turn);
  const xs = vertices.map((vertex) => vertex.dot(right));
  const ys = vertices.map((vertex) => vertex.dot(up));
  const [left, top] = [Math.min(...xs), Math.max(...ys)];
  return { left, top, width: Math.max(...xs) - left, height: top - Math.min(...ys) };
}

/** Returns the piece's picture at `scale` pixels to the millimetre, as RGBA bytes and depths. */
export function drawPicture(piece: PieceInfo, turn: Turn, scale: number) {
  const bounds = pictureBounds(piece, turn);
  const width = Math.ceil(bounds.width * scale) + 1;
  const height = Math.ceil(bounds.height * scale) + 1;
  const bytes = new Uint8ClampedArray(4 * width * height);
  const depths = new Float32Array(width * height).fill(-Infinity);

  const geometry = geometryOf(piece);
  const rotation = new Quaternion(...turn).normalize();
  const corner = (index: number) => {
    const read = (name: string) =>
      new Vector3().fromBufferAttribute(geometry.getAttribute(name), index);
    const local = read("position");
    const turned = local.clone().applyQuaternion(rotation);
    const x = (turned.dot(right) - bounds.left) * scale;
    const y = (bounds.top - turned.dot(up)) * scale;
    const normal = read("normal").applyQuaternion(rotation);
    return { x, y, depth: turned.dot(back), local, normal, edge: read("edge") };
  };
  const shade = shaderOf(piece);
  const [local, normal, edge] = [new Vector3(), new Vector3(), new Vector3()];

  for (let first = 0; first < piece.mesh.indices.length; first += 3) {
    const [a, b, c] = [corner(first), corner(first + 1), corner(first + 2)];
    const area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    if (area >= 0) continue;
    for (let y = Math.ceil(Math.min(a.y, b.y, c.y)); y <= Math.max(a.y, b.y, c.y); y++) {
      for (let x = Math.ceil(Math.min(a.x, b.x, c.x)); x <= Math.max(a.x, b.x, c.x); x++) {
        const u = ((b.x - x) * (c.y - y) - (b.y - y) * (c.x - x)) / area;
        const v = ((c.x - x) * (a.y - y) - (c.y - y) * (a.x - x)) / area;
        const w = 1 - u - v;
        const depth = u * a.depth + v * b.depth + w * c.depth;
        const pixel = y * width + x;
        if (Math.min(u, v, w) < -1e-6 || depth <= (depths[pixel] ?? Infinity)) continue;
        depths[pixel] = depth;
        local
          .copy(a.local)
          .multiplyScalar(u)
          .addScaledVector(b.local, v)
          .addScaledVector(c.local, w);
        normal
          .copy(a.normal)
          .multiplyScalar(u)
          .addScaledVector(b.normal, v)
          .addScaledVector(c.normal, w);
        edge.copy(a.edge).multiplyScalar(u).addScaledVector(b.edge, v).addScaledVector(c.edge, w);
        const colour = shade(local, normal.normalize(), Math.min(edge.x, edge.y, edge.z));
        // A square root is close enough to the sRGB curve, and much faster.
        bytes[4 * pixel] = 255 * Math.sqrt(colour.r);
        bytes[4 * pixel + 1] = 255 * Math.sqrt(colour.g);
        bytes[4 * pixel + 2] = 255 * Math.sqrt(colour.b);
        bytes[4 * pixel + 3] = 255;
      }
    }
  }
  return { width, height, bytes, depths };
}

function shaderOf(piece: PieceInfo): (local: Vector3, normal: Vector3, toEdge: number) => Color {
  const finish = FINISHES[piece.colour];
  const [light, dark, paint] = [new Color(finish.light), new Color(finish.dark), new Color(PAINT)];
  const axis = grainAxis(piece);
  const colour = new Color();
  return (local, normal, toEdge) => {
    const along = local.getComponent(axis);
    const across = local.getComponent((axis + 1) % 3) + 14 + 0.05 * along;
    const radius = Math.hypot(across, local.getComponent((axis + 2) % 3) + 40 + 0.08 * along);
    const ring = 0.5 + 0.5 * Math.sin(1.4 * radius + 2 * Math.sin(0.3 * radius));
    colour.lerpColors(light, dark, 0.1 + 0.35 * ring ** 2);
    if (isMarked(piece, local)) colour.copy(paint);
    const lit = 0.42 + 0.12 * normal.z + 0.66 * Math.max(0, normal.dot(TO_LAMP));
    colour.multiplyScalar(toEdge < 0.6 * BEVEL ? 0.5 * lit + 0.52 : lit);
    const glint = finish.isVarnished ? 0.55 * Math.max(0, normal.dot(TO_GLINT)) ** 70 : 0;
    return colour.addScalar(glint);
  };
}

function isMarked({ colour }: PieceInfo, { x, y, z }: Vector3): boolean {
  if (colour === "red") return Math.abs(z) < BAND_WIDTH / 2;
  if (colour === "white") return false;
  const offCentre = (length: number) => (Math.abs(length) % DOTS.spacing) - DOTS.spacing / 2;
  return Math.hypot(offCentre(x), offCentre(y), offCentre(z)) < DOTS.radius;
}
