import { Box3, Group, MathUtils, Vector3 } from "three";
import type { Body } from "../../../protocol";
import { viewAxes } from "./camera";
import { bodyBox, type Pieces } from "./geometry";
import type { Shading } from "./shading";
import { pieceMesh, type PieceMesh } from "./wood";

const UNSEEN_LAYER = 1;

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
      mesh.position.fromArray(position).add(this.originOf(tower));
      mesh.quaternion.fromArray(turn).normalize();
      const size = Math.min(sizeOf(tower), this.scaleNearOtherTowers(mesh.position, tower));
      mesh.visible = size > 0;
      mesh.scale.setScalar(size || 1);
    }
  }

  /** Hides the towers that stand between `focus` and a viewer who looks from `yaw`. */
  clearViewOf(focus: number | null, yaw: number): void {
    const { right, back } = viewAxes(yaw, 0);
    for (const [tower, origin] of this.origins) {
      const offset = origin.clone().sub(this.originOf(focus ?? tower));
      const isInTheWay = offset.dot(back) > 80 && Math.abs(offset.dot(right)) < 120;
      for (const mesh of this.meshesOf(tower)) mesh.layers.set(isInTheWay ? UNSEEN_LAYER : 0);
    }
  }

  /**
   * Returns a scale that shrinks a fallen piece to nothing as it nears another tower. Players'
   * towers are simulated separately, so the piece would otherwise roll through it.
   */
  private scaleNearOtherTowers(position: Vector3, tower: number): number {
    const distanceTo = ({ x, y }: Vector3) => Math.hypot(position.x - x, position.y - y);
    const others = [...this.origins].filter(([other]) => other !== tower);
    const nearest = Math.min(...others.map(([, origin]) => distanceTo(origin)));
    return MathUtils.smoothstep(nearest, 45, 75);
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

  /** Returns the point of the table under the middle of the tower's base. */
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
