import {
  BoxGeometry,
  CanvasTexture,
  Group,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  SRGBColorSpace,
} from "three";

const WIDTH = 19;
const MOST_PIXELS = 2048;
const INK = "#3a2614";
const MARK = "#a3261a";

/** The ruler that stands beside a tower, with a bean at each income mark. */
export class Ruler extends Group {
  private readonly face = new Mesh(
    new PlaneGeometry(WIDTH, 1).translate(WIDTH / 2, 0.5, 0).rotateX(Math.PI / 2),
    new MeshBasicMaterial(),
  );
  private readonly stick = new Mesh(
    new BoxGeometry(WIDTH, 4, 1).translate(WIDTH / 2, 2.2, 0.5),
    new MeshBasicMaterial({ color: "#a67c3c" }),
  );
  private readonly level = new Mesh(
    new BoxGeometry(1, 0.7, 0.7).translate(-0.5, 0, 0),
    new MeshBasicMaterial({ color: "#fff3d6" }),
  );
  private drawn = "";

  constructor() {
    super();
    this.stick.castShadow = true;
    this.add(this.face, this.stick, this.level);
  }

  /** Places the ruler `distance` to the right of a tower of this height. */
  measure(height: number, distance: number, incomeStep: number | undefined): void {
    const length = rulerLength(height);
    this.face.scale.z = this.stick.scale.z = length;
    this.face.position.x = this.stick.position.x = distance;
    this.level.position.set(distance, 0, height);
    this.level.scale.x = 0.6 * distance;
    this.level.visible = height > 0;
    if (this.drawn === `${length} ${incomeStep}`) return;
    this.drawn = `${length} ${incomeStep}`;
    this.face.material.map?.dispose();
    this.face.material.map = engrave(length, incomeStep);
    this.face.material.needsUpdate = true;
  }
}

/** Returns the ruler's length: a little more than the next multiple of 100 mm. */
export function rulerLength(height: number): number {
  return 100 * (Math.floor(height / 100) + 1) + 14;
}

function engrave(length: number, incomeStep: number | undefined): CanvasTexture {
  const scale = Math.min(8, MOST_PIXELS / length);
  const canvas = document.createElement("canvas");
  canvas.width = Math.round(WIDTH * scale);
  canvas.height = Math.round(length * scale);
  const pen = canvas.getContext("2d");
  if (pen) {
    pen.setTransform(scale, 0, 0, scale, 0, canvas.height);
    pen.fillStyle = "#e8c77f";
    pen.fillRect(0, -length, WIDTH, length);
    pen.textBaseline = "middle";
    pen.textAlign = "center";
    for (let height = 5; height < length - 4; height += 5) {
      pen.fillStyle = INK;
      pen.fillRect(0, -height - 0.3, height % 50 ? (height % 10 ? 2.2 : 4) : 6, 0.5);
      const isNumbered = height % 50 === 0 && (!incomeStep || height % incomeStep > 12);
      pen.font = "700 7px sans-serif";
      if (isNumbered) pen.fillText(String(height), 12.5, -height + 0.5, 11.5);
    }
    pen.font = "700 5px sans-serif";
    pen.fillText("mm", 12.5, -7);
    for (let mark = 1; incomeStep && mark * incomeStep < length - 12; mark++) {
      engraveIncome(pen, mark * incomeStep, incomeStep >= 30);
    }
  }
  const texture = new CanvasTexture(canvas);
  texture.colorSpace = SRGBColorSpace;
  return texture;
}

function engraveIncome(pen: CanvasRenderingContext2D, height: number, hasRoom: boolean) {
  pen.fillStyle = MARK;
  pen.fillRect(0, -height - (hasRoom ? 10 : 1), WIDTH, hasRoom ? 10 : 1);
  if (!hasRoom) return;
  pen.fillStyle = "#fff3d6";
  pen.font = "700 8px sans-serif";
  pen.fillText("+1", 6.2, -height - 4.5, 10);
  pen.beginPath();
  pen.ellipse(15, -height - 5, 1.9, 3.2, 0.6, 0, 2 * Math.PI);
  pen.fill();
}
