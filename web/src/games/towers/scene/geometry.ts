import { Box3, BufferAttribute, BufferGeometry, Quaternion, Triangle, Vector3 } from "three";
import { toCreasedNormals } from "three/addons/utils/BufferGeometryUtils.js";
import type { Body, Mesh, PieceInfo } from "../../../protocol";

export type Turn = Body["turn"];
export type Pieces = ReadonlyMap<string, PieceInfo>;
export type Pose = Pick<Body, "position" | "turn">;

const CREASE = (35 * Math.PI) / 180;
const NO_EDGE = 100;

const geometries = new WeakMap<Mesh, BufferGeometry>();

/**
 * Returns a piece's geometry. Its `edge` attribute is the distance to each sharp side of the
 * triangle.
 */
export function geometryOf({ mesh }: PieceInfo): BufferGeometry {
  let geometry = geometries.get(mesh);
  if (!geometry) {
    const welded = new BufferGeometry()
      .setAttribute("position", new BufferAttribute(new Float32Array(mesh.positions), 3))
      .setIndex(mesh.indices);
    geometry = toCreasedNormals(welded, CREASE);
    geometry.setAttribute("edge", new BufferAttribute(edgeDistances(mesh), 3));
    geometries.set(mesh, geometry);
  }
  return geometry;
}

function facesOf({ indices }: Mesh): [number, number, number][] {
  return Array.from(
    { length: indices.length / 3 },
    (_, face) => indices.slice(3 * face, 3 * face + 3) as [number, number, number],
  );
}

function edgeDistances(mesh: Mesh): Float32Array {
  const { positions, indices } = mesh;
  const vertex = (index: number) => new Vector3().fromArray(positions, 3 * index);
  const normalBeside = new Map<string, Vector3>();
  const faces = facesOf(mesh).map(([a, b, c]) => {
    const triangle = new Triangle(vertex(a), vertex(b), vertex(c));
    const normal = triangle.getNormal(new Vector3());
    const sides = [
      [b, c],
      [c, a],
      [a, b],
    ] as const;
    for (const [from, to] of sides) normalBeside.set(`${from} ${to}`, normal);
    return { normal, sides, area: triangle.getArea() };
  });

  const distances = new Float32Array(3 * indices.length).fill(NO_EDGE);
  faces.forEach(({ normal, sides, area }, face) => {
    sides.forEach(([from, to], side) => {
      const neighbour = normalBeside.get(`${to} ${from}`);
      if (!neighbour || normal.angleTo(neighbour) < CREASE) return;
      const along = vertex(to).sub(vertex(from));
      const isHollow = normal.clone().cross(neighbour).dot(along) < 0;
      if (isHollow) return;
      for (let corner = 0; corner < 3; corner++) {
        distances[9 * face + 3 * corner + side] = corner === side ? (2 * area) / along.length() : 0;
      }
    });
  });
  return distances;
}

/** Returns the vertices of a piece, turned and then moved. */
export function verticesOf({ mesh }: PieceInfo, turn: Turn, position = [0, 0, 0]): Vector3[] {
  const rotation = new Quaternion(...turn).normalize();
  const shift = new Vector3().fromArray(position);
  return Array.from({ length: mesh.positions.length / 3 }, (_, index) =>
    new Vector3()
      .fromArray(mesh.positions, 3 * index)
      .applyQuaternion(rotation)
      .add(shift),
  );
}

export function boxOf(piece: PieceInfo, turn: Turn, position?: Pose["position"]): Box3 {
  return new Box3().setFromPoints(verticesOf(piece, turn, position));
}

/**
 * Returns the piece's shape from straight above, in millimetres, as paths to fill and to stroke.
 */
export function silhouetteOf(piece: PieceInfo, turn: Turn, position?: Pose["position"]) {
  const vertices = verticesOf(piece, turn, position);
  const [area, outline] = [new Path2D(), new Path2D()];
  const sides = new Map<string, [Vector3, Vector3]>();
  for (const [i, j, k] of facesOf(piece.mesh)) {
    const [a, b, c] = [vertices[i], vertices[j], vertices[k]];
    if (!a || !b || !c || Triangle.getNormal(a, b, c, new Vector3()).z < 0.03) continue;
    area.moveTo(a.x, a.y);
    area.lineTo(b.x, b.y);
    area.lineTo(c.x, c.y);
    // A side that two upward faces share is inside the outline.
    if (!sides.delete(`${j} ${i}`)) sides.set(`${i} ${j}`, [a, b]);
    if (!sides.delete(`${k} ${j}`)) sides.set(`${j} ${k}`, [b, c]);
    if (!sides.delete(`${i} ${k}`)) sides.set(`${k} ${i}`, [c, a]);
  }
  for (const [from, to] of sides.values()) {
    outline.moveTo(from.x, from.y);
    outline.lineTo(to.x, to.y);
  }
  return { area, outline };
}

const boxes = new WeakMap<Body, Box3>();

/** Returns the bounding box of a body. It is cached, so callers must not change it. */
export function bodyBox(body: Body, pieces: Pieces): Box3 {
  const piece = pieces.get(body.piece);
  if (piece && !boxes.has(body)) boxes.set(body, boxOf(piece, body.turn, body.position));
  return boxes.get(body) ?? new Box3();
}
