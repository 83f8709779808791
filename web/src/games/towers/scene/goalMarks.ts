import {
  Box3,
  BoxGeometry,
  DoubleSide,
  Group,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  Shape,
  ShapeGeometry,
  Vector2,
  type BufferGeometry,
  type Camera,
} from "three";
import type { PuzzleInfo } from "../../../protocol";

export type Mark = PuzzleInfo["marks"][number];

/** What a puzzle asks for, and which of its marks are met. */
export interface Goal {
  marks: Mark[];
  met: boolean[];
}

const COLOURS = { wanted: "#ffb52e", met: "#4be37d", ceiling: "#ff8a78", passed: "#ff2a14" };
const EDGE = "#1d1209";
// In millimetres. A height is marked by a level pane, and a reach by an upright one.
const PANE = { width: 120, depth: 64, height: 90, rim: 1.3 };
const STAR = { outer: 7, inner: 3.4 };

/**
 * Returns a mark's colour. A ceiling is met from the start, so it is highlighted only when
 * exceeded.
 */
export function colourOf({ kind }: Mark, isMet: boolean | undefined): string {
  if (kind === "ceiling") return isMet ? COLOURS.ceiling : COLOURS.passed;
  return isMet ? COLOURS.met : COLOURS.wanted;
}

export function starOutline(): Vector2[] {
  return Array.from({ length: 10 }, (_, corner) =>
    new Vector2(0, corner % 2 ? STAR.inner : STAR.outer).rotateAround(
      new Vector2(),
      (corner * Math.PI) / 5,
    ),
  );
}

/** The lines, ceilings and stars of a puzzle's goal. */
export class GoalMarks extends Group {
  /** The bounding box of the marks. */
  readonly extent = new Box3();
  private stars: Group[] = [];
  private drawn: string | undefined;

  show(goal: Goal | undefined): void {
    const key = JSON.stringify(goal);
    if (key === this.drawn) return;
    this.drawn = key;
    this.traverse((each) => {
      if (!(each instanceof Mesh)) return;
      const { geometry, material } = each as Mesh<BufferGeometry, MeshBasicMaterial>;
      for (const resource of [geometry, material]) resource.dispose();
    });
    this.clear();
    this.stars = [];
    goal?.marks.forEach((mark, index) => this.add(this.draw(mark, goal.met[index] ?? false)));
    this.extent.setFromObject(this);
  }

  face(camera: Camera): void {
    for (const star of this.stars) star.quaternion.copy(camera.quaternion);
  }

  private draw(mark: Mark, isMet: boolean): Group {
    const colour = colourOf(mark, isMet);
    if (mark.kind === "star") {
      const drawn = star(colour, isMet);
      drawn.position.fromArray(mark.at);
      this.stars.push(drawn);
      return drawn;
    }
    if (mark.kind === "reach") {
      const drawn = pane(PANE.height, PANE.depth, colour, 0.2).rotateY(Math.PI / 2);
      drawn.position.set(mark.x, 0, PANE.height / 2);
      return drawn;
    }
    const isPassed = mark.kind === "ceiling" && !isMet;
    return pane(PANE.width, PANE.depth, colour, isPassed ? 0.4 : 0.14).translateZ(mark.z);
  }
}

/** Returns a translucent rectangle with an opaque frame. */
function pane(width: number, depth: number, color: string, opacity: number): Group {
  const tint = { color, opacity, transparent: true, depthWrite: false, side: DoubleSide };
  const glass = new Mesh(new PlaneGeometry(width, depth), new MeshBasicMaterial(tint));
  const { rim } = PANE;
  const bars = [-0.5, 0.5].flatMap((side) => [
    new BoxGeometry(width + rim, rim, rim).translate(0, side * depth, 0),
    new BoxGeometry(rim, depth + rim, rim).translate(side * width, 0, 0),
  ]);
  const frame = bars.map((bar) => new Mesh(bar, new MeshBasicMaterial({ color })));
  return new Group().add(glass, ...frame);
}

/**
 * Returns a star. One that has been reached may be inside a piece, so it is drawn through the wood.
 */
function star(colour: string, isMet: boolean): Group {
  const layers = [EDGE, colour].map((color, layer) => {
    const ink = new MeshBasicMaterial({ color, transparent: true, depthTest: !isMet });
    const mesh = new Mesh(new ShapeGeometry(new Shape(starOutline())), ink);
    mesh.scale.setScalar(layer ? 1 : 1.25);
    mesh.position.z = 0.1 * layer;
    // Stars are drawn under the aiming aids.
    mesh.renderOrder = layer;
    return mesh;
  });
  return new Group().add(...layers);
}
