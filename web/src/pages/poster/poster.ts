// The picture that a player shares: their tower on a table, under their result.
import type { Body, PieceInfo } from "../../protocol";
import { bodyBox } from "../../games/towers/scene/geometry";
import { drawTower } from "./towerPicture";

export interface Caption {
  heading: string;
  title: string;
  lines: string[];
  address: string;
}

type Pen = CanvasRenderingContext2D;

const [WIDTH, HEIGHT, MARGIN] = [1080, 1350, 60];
const TOWER = { foot: 1130, width: 820, height: 840 };
const TABLE_TOP = 940;
/** A tower under this height is drawn smaller, so that a low tower looks low. */
const FULL_HEIGHT_MM = 160;
/** The tower is drawn too large, so that shrinking it smooths its edges. */
const OVERSIZE = 1.5;
const [CREAM, GOLD] = ["#fbf1dc", "#f0b63c"];
const DISPLAY = "Fraunces, Georgia, serif";
const TEXT = '"Nunito Sans", system-ui, sans-serif';

/** Draws the picture, and returns it as a PNG. */
export async function drawPoster(bodies: Body[], set: PieceInfo[], caption: Caption) {
  await document.fonts.ready;
  const pen = newPen(WIDTH, HEIGHT);
  paintRoom(pen);
  paintTower(pen, bodies, set);
  write(pen, caption.heading, 95, `700 44px ${TEXT}`, CREAM);
  write(pen, caption.title, 235, `700 130px ${DISPLAY}`, GOLD);
  write(pen, caption.lines.join("  ·  "), 1235, `700 44px ${TEXT}`, CREAM);
  write(pen, `Chiche  ·  ${caption.address.split("//")[1]}`, 1305, `600 38px ${DISPLAY}`, GOLD);
  return new Promise<Blob>((resolve, reject) =>
    pen.canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("No picture was made")))),
  );
}

function newPen(width: number, height: number): Pen {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  // This option keeps the canvas off the graphics card, which may be missing or lost.
  return canvas.getContext("2d", { willReadFrequently: true })!;
}

function paintRoom(pen: Pen): void {
  pen.fillStyle = "#1f5a50";
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.fillStyle = "#ffe2a81a";
  for (const radius of [470, 340]) {
    pen.beginPath();
    pen.arc(WIDTH / 2, 760, radius, 0, 2 * Math.PI);
    pen.fill();
  }
  pen.fillStyle = "#6f4222";
  pen.fillRect(0, TABLE_TOP, WIDTH, HEIGHT);
  pen.fillStyle = "#9a6335";
  pen.fillRect(0, TABLE_TOP, WIDTH, 8);
  pen.fillStyle = "#4a2a14";
  pen.fillRect(0, 1170, WIDTH, HEIGHT);
}

function paintTower(pen: Pen, bodies: Body[], set: PieceInfo[]): void {
  const pieces = new Map(set.map((piece) => [piece.id, piece]));
  const top = Math.max(0, ...bodies.map((body) => bodyBox(body, pieces).max.z));
  const room = TOWER.height * Math.min(1, (top + 40) / (FULL_HEIGHT_MM + 40));
  const tower = drawTower(bodies, pieces, OVERSIZE * TOWER.width, OVERSIZE * room);
  if (!tower) return;
  const large = newPen(tower.width, tower.height);
  large.putImageData(new ImageData(tower.bytes, tower.width, tower.height), 0, 0);
  const [width, height] = [tower.width / OVERSIZE, tower.height / OVERSIZE];
  pen.save();
  Object.assign(pen, { shadowColor: "#0a140f80", shadowBlur: 30, shadowOffsetY: 10 });
  pen.drawImage(large.canvas, (WIDTH - width) / 2, TOWER.foot - height, width, height);
  pen.restore();
}

/** Writes a centred line of text, narrowed if it is too long. */
function write(pen: Pen, text: string, y: number, font: string, fillStyle: string): void {
  Object.assign(pen, { font, fillStyle, textAlign: "center" });
  pen.fillText(text, WIDTH / 2, y, WIDTH - 2 * MARGIN);
}
