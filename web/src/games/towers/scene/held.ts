import { Group, MathUtils, Quaternion, Vector3, type Raycaster } from "three";
import type { Aids, PieceInfo, Placement } from "../../../protocol";
import { AidMarks } from "./aidMarks";
import { boxOf, silhouetteOf, type Pose } from "./geometry";
import { NudgeMarks } from "./nudgeMarks";
import type { Shading } from "./shading";
import { pieceMesh, type PieceMesh } from "./wood";

export const HOVER = 13;
const HOVER_UNDER_OVERHANG = 0.5;

/** A piece in the builder's hand, in the coordinates of its tower. */
export interface Holding {
  piece: PieceInfo;
  tower: number;
  placement: Placement;
  /**
   * The height of its underside once it is lowered, as the server last gave it. During a nudge,
   * this is the height of the slide.
   */
  underside: number;
  aids: Aids | null;
  isRefused: boolean;
  isMine: boolean;
}

/** The held piece, hovering over where it would land, with its shadow and the aiming aids. */
export class Held extends Group {
  private holding: Holding | null = null;
  private lastHeld: string | null = null;
  private mesh: PieceMesh | null = null;
  private readonly goal = { position: new Vector3(), turn: new Quaternion() };
  private readonly marks = new AidMarks();
  private readonly nudgeMarks = new NudgeMarks();

  constructor(private readonly shading: Shading) {
    super();
    this.add(this.marks, this.nudgeMarks).visible = false;
  }

  hold(holding: Holding | null): void {
    const before = this.holding;
    this.holding = holding;
    this.visible = holding !== null;
    if (!holding) return this.shading.hideFootprint();

    const { piece, placement } = holding;
    this.lastHeld = piece.id;
    const isNew = before?.piece !== piece;
    if (isNew || String(before.placement.turn) !== String(placement.turn)) {
      this.shading.shapeFootprint(
        silhouetteOf(piece, placement.turn).area,
        Math.hypot(...piece.size),
      );
    }
    const box = boxOf(piece, placement.turn);
    const hover = placement.nudge ? 0 : placement.below == null ? HOVER : HOVER_UNDER_OVERHANG;
    const middle = box.getCenter(new Vector3()).setZ(box.min.z);
    this.goal.position.set(...placement.at, holding.underside + hover).sub(middle);
    this.goal.turn.fromArray(placement.turn).normalize();
    const mesh = isNew || !this.mesh ? this.pickUp(piece) : this.mesh;
    mesh.material.emissive.set(holding.isRefused ? "#8a1408" : "#000");
    this.marks.show(holding.aids, hover);
    this.nudgeMarks.show(placement.nudge?.by, mesh);
  }

  /** Returns whether a ray hits the piece itself. */
  isHitBy(caster: Raycaster): boolean {
    return this.mesh !== null && caster.intersectObject(this.mesh).length > 0;
  }

  /**
   * Returns the last pose of `piece` if it was the piece last held. A second call returns
   * undefined.
   */
  release(piece: string): Pose | undefined {
    const wasHeld = this.lastHeld === piece;
    this.lastHeld = null;
    if (!this.mesh || !wasHeld) return undefined;
    const { x, y, z, w } = this.mesh.quaternion;
    return { position: this.mesh.position.toArray(), turn: [x, y, z, w] };
  }

  /** Moves the piece towards the builder's hand, and returns whether it is still moving. */
  advance(seconds: number): boolean {
    const { mesh, goal, holding } = this;
    if (!mesh || !holding) return false;
    const share = (rate: number) => 1 - Math.exp(-rate * seconds);
    // Another player's piece is smoothed more, as its position arrives only a few times a second. A
    // piece rises faster than it sinks, so that it does not pass through the tower.
    const height = mesh.position.z;
    mesh.position.lerp(goal.position, share(holding.isMine ? 45 : 12));
    mesh.position.z = MathUtils.lerp(
      height,
      goal.position.z,
      share(goal.position.z > height ? 35 : 10),
    );
    mesh.quaternion.slerp(goal.turn, share(18));
    const isMoving =
      mesh.position.distanceTo(goal.position) > 0.1 || mesh.quaternion.angleTo(goal.turn) > 0.004;
    if (!isMoving) this.arrive(mesh);
    this.nudgeMarks.follow(mesh);
    const { x, y, z } = mesh.position.clone().add(this.position);
    this.shading.moveFootprint(x, y, z);
    return isMoving;
  }

  private pickUp(piece: PieceInfo): PieceMesh {
    this.mesh?.removeFromParent();
    this.mesh = pieceMesh(piece, this.shading, true);
    // The lamp's shadow is replaced by one straight below the piece, which shows where it will
    // land.
    this.mesh.castShadow = false;
    this.add(this.mesh).arrive(this.mesh);
    return this.mesh;
  }

  private arrive(mesh: PieceMesh): void {
    mesh.position.copy(this.goal.position);
    mesh.quaternion.copy(this.goal.turn);
  }
}
