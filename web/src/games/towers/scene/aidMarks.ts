import {
  BoxGeometry,
  BufferGeometry,
  DoubleSide,
  Group,
  Mesh,
  MeshBasicMaterial,
  ShapeUtils,
  SphereGeometry,
  Vector2,
  Vector3,
} from "three";
import type { Aids, Patch } from "../../../protocol";

export const AID_COLOURS = {
  contact: "#19e0ff",
  weight: "#ffd400",
  tremor: "#c400ff",
  edge: "#1d1209",
};
// In millimetres. Patches are outlined, so that a contact along an edge or at a point is visible.
const LINE_WIDTH = 1.3;

/**
 * The aiming aids. They are drawn through the wood, because the held piece hides where it lands.
 */
export class AidMarks extends Group {
  private readonly fill = this.mark(AID_COLOURS.contact, new BufferGeometry(), 0.6);
  private readonly outline = this.mark(AID_COLOURS.contact, new BufferGeometry());
  private readonly reach = this.mark(AID_COLOURS.tremor, new BufferGeometry());
  /** The plumb line, from the centre of mass down to the level of the contact. */
  private readonly plumb = [
    this.mark(AID_COLOURS.edge, new BoxGeometry(1.2, 1.2, 1).translate(0, 0, 0.5)),
    this.mark(AID_COLOURS.weight, new BoxGeometry(0.6, 0.6, 1).translate(0, 0, 0.5)),
  ];
  private readonly centre = [
    this.mark(AID_COLOURS.edge, new SphereGeometry(2.9, 16, 8)),
    this.mark(AID_COLOURS.weight, new SphereGeometry(2.2, 16, 8)),
  ];

  /** The centre of weight and its plumb line are drawn `size` times as thick as usual. */
  constructor(size = 1) {
    super();
    for (const mark of [...this.plumb, ...this.centre]) mark.scale.setScalar(size);
  }

  /** Shows the aids of a piece that is drawn `hover` millimetres above where it lands. */
  show(aids: Pick<Aids, "patches" | "centre" | "reach"> | null, hover: number): void {
    this.visible = aids !== null;
    if (!aids) return;
    const { patches, reach } = aids;
    const [x, y, z] = aids.centre;
    const level = patches[0]?.outline[0]?.[2] ?? z;
    const loops = patches.flatMap(({ outline, holes }) => [outline, ...holes]);
    reshape(this.fill, patches.flatMap(trianglesOf));
    reshape(this.outline, loops.flatMap(bandAlong));
    reshape(this.reach, bandAlong(reach.map((spot) => [...spot, level])));
    for (const line of this.plumb) {
      line.position.set(x, y, level);
      line.scale.z = z + hover - level || 1;
    }
    for (const ball of this.centre) ball.position.set(x, y, z + hover);
  }

  /** Adds a mark, which is drawn over those added before it. */
  private mark(color: string, geometry: BufferGeometry, opacity = 1): Mesh {
    const ink = { color, opacity, transparent: true, depthTest: false, side: DoubleSide };
    const mesh = new Mesh(geometry, new MeshBasicMaterial({ ...ink, forceSinglePass: true }));
    mesh.renderOrder = 2 + this.children.length;
    this.add(mesh);
    return mesh;
  }
}

function reshape(mesh: Mesh, triangles: Vector3[]): void {
  mesh.geometry.dispose();
  mesh.geometry = new BufferGeometry().setFromPoints(triangles);
}

function trianglesOf({ outline, holes }: Patch): Vector3[] {
  const flat = (loop: Patch["outline"]) => loop.map(([x, y]) => new Vector2(x, y));
  const [outer, inner] = [flat(outline), holes.map(flat)];
  const indices = ShapeUtils.triangulateShape(outer, inner).flat();
  // Triangulating drops a last corner that repeats the first.
  const corners = [
    outline.slice(0, outer.length),
    ...holes.map((hole, k) => hole.slice(0, inner[k]!.length)),
  ].flat();
  return indices.map((index) => new Vector3(...corners[index]!));
}

/** Returns the triangles of a band that follows a closed outline. */
function bandAlong(loop: Patch["outline"]): Vector3[] {
  return loop.flatMap((corner, index) => {
    const [from, to] = [new Vector3(...corner), new Vector3(...loop.at(index - 1)!)];
    const along = to
      .clone()
      .sub(from)
      .setLength(LINE_WIDTH / 2);
    const across = new Vector3(-along.y, along.x, 0).setLength(LINE_WIDTH / 2);
    from.sub(along);
    to.add(along);
    const [a, b] = [from.clone().sub(across), from.add(across)];
    const [c, d] = [to.clone().add(across), to.sub(across)];
    return [a, b, c, a, c, d];
  });
}
