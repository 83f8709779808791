import {
  EdgesGeometry,
  Group,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
} from "three";
import type { Fall } from "../../../protocol";
import { AidMarks } from "./aidMarks";
import { geometryOf, type Pieces } from "./geometry";

export const RESCUE_COLOUR = "#2bff88";
// In degrees. Faces that meet at a smaller angle are parts of one curve, and get no edge.
const SHARP_EDGE = 35;

/**
 * Shows why a tower fell: the joint that gave way, the centre of weight of all that it carried, and
 * a translucent copy of the piece in a place where it stands. They are drawn through the wood.
 */
export class FallMarks extends Group {
  private readonly joint = new AidMarks(1.7);
  private readonly ghost = new Mesh(undefined, new MeshBasicMaterial(ink(0.35)));
  private readonly edges = new LineSegments(undefined, new LineBasicMaterial(ink(1)));
  private shown: Fall | undefined;

  constructor(private readonly pieces: Pieces) {
    super();
    this.add(this.joint, this.ghost.add(this.edges));
  }

  show(fall: Fall | undefined): void {
    this.visible = fall !== undefined;
    if (!fall || fall === this.shown) return;
    const { joint, rescue } = (this.shown = fall);
    this.joint.show(joint && { ...joint, reach: [] }, 0);
    const piece = rescue && this.pieces.get(rescue.body.piece);
    this.ghost.visible = Boolean(piece);
    if (!piece) return;
    this.ghost.geometry = geometryOf(piece);
    this.ghost.position.fromArray(rescue.body.position);
    this.ghost.quaternion.fromArray(rescue.body.turn).normalize();
    this.edges.geometry.dispose();
    this.edges.geometry = new EdgesGeometry(this.ghost.geometry, SHARP_EDGE);
  }
}

function ink(opacity: number) {
  return { color: RESCUE_COLOUR, opacity, transparent: true, depthTest: false };
}
