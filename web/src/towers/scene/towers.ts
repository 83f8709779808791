import { Box3, Group, Vector3 } from "three";
import type { Body } from "../../protocol";
import { bodyBox, type Pieces } from "./geometry";
import type { Shading } from "./shading";
import { pieceMesh, type PieceMesh } from "./wood";

/** The pieces on the table. Each tower's coordinates start from its origin. */
export class Towers extends Group {
  origins = new Map<number, Vector3>();
  private bodies: Body[] = [];
  private readonly meshes = new Map<string, PieceMesh>();

  constructor(
    private readonly pieces: Pieces,
    private readonly shading: Shading,
  ) {
    super();
  }

  originOf(tower: number): Vector3 {
    return this.origins.get(tower)?.clone() ?? new Vector3();
  }

  show(bodies: Body[], sizeOf: (tower: number) => number = () => 1): void {
    this.bodies = bodies;
    for (const mesh of this.meshes.values()) mesh.visible = false;
    for (const { piece, tower, position, turn } of bodies) {
      const mesh = this.meshOf(piece);
      if (!mesh) continue;
      mesh.visible = sizeOf(tower) > 0;
      mesh.position.fromArray(position).add(this.originOf(tower));
      mesh.quaternion.fromArray(turn).normalize();
      mesh.scale.setScalar(sizeOf(tower) || 1);
    }
  }

  meshesOf(tower: number): PieceMesh[] {
    return this.bodies.flatMap((body) => (body.tower === tower && this.meshOf(body.piece)) || []);
  }

  boxOf(tower: number): Box3 {
    return this.bodies
      .filter((body) => body.tower === tower)
      .reduce((box, body) => box.union(bodyBox(body, this.pieces)), new Box3())
      .translate(this.originOf(tower));
  }

  /** The middle of the tower's base, on the table. */
  footOf(tower: number): Vector3 {
    const base = this.origins.has(tower) ? undefined : this.meshesOf(tower)[0];
    return base?.position.clone().setZ(0) ?? this.originOf(tower);
  }

  private meshOf(id: string): PieceMesh | undefined {
    const piece = this.pieces.get(id);
    if (piece && !this.meshes.has(id)) {
      const mesh = pieceMesh(piece, this.shading);
      this.meshes.set(id, mesh);
      this.add(mesh);
    }
    return this.meshes.get(id);
  }
}
