import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Color, Vector2, Vector3 } from "three";
import type { Aids, Nudge } from "../../../protocol";
import { AID_COLOURS } from "../scene/aidMarks";
import { FINISHES } from "../scene/finish";
import { bodyBox, boxOf, silhouetteOf } from "../scene/geometry";
import { useGestures } from "../scene/gestures";
import { colourOf, starOutline, type Goal } from "../scene/goalMarks";
import { arrowOutline, NUDGE_COLOUR } from "../scene/nudgeMarks";
import { endOf, slid } from "./grip";
import type { OwnHand } from "./useHand";

const PIXELS = 320;
const OVERHEAD = "#9c7b52";
const GROUND = "#33241a";
const HELD = { allowed: "#4d9bff", refused: "#ff5040" };

/**
 * Draws the tower from straight above, turned to match the camera. Dragging on it moves the piece.
 */
export function Plan({ hand, yaw }: { hand: OwnHand; yaw: number }) {
  const { pieces, around, goal } = hand.props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const { grip, holding } = hand;
  const span =
    grip.reach > 200 ? 2.1 * grip.reach : Math.max(90, 1.3 * Math.max(...holding.piece.size));

  const layers = useMemo(() => {
    const seen = around.flatMap((body) => {
      const piece = pieces.get(body.piece);
      if (!piece) return [];
      const top = bodyBox(body, pieces).max.z;
      return { top, colour: piece.colour, ...silhouetteOf(piece, body.turn, body.position) };
    });
    return seen.sort((lower, higher) => lower.top - higher.top);
  }, [around]);
  const held = useMemo(() => {
    const { piece, placement } = holding;
    const middle = boxOf(piece, placement.turn).getCenter(new Vector3());
    return silhouetteOf(piece, placement.turn, middle.negate().toArray());
  }, [holding.piece, String(holding.placement.turn)]);

  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen) return;
    const scale = PIXELS / span;
    pen.resetTransform();
    pen.fillStyle = GROUND;
    pen.fillRect(0, 0, PIXELS, PIXELS);
    pen.setTransform(scale, 0, 0, -scale, PIXELS / 2, PIXELS / 2);
    pen.rotate(-yaw);
    // The view pans only when the piece would otherwise leave it.
    const at = new Vector2(...endOf(grip));
    const middle = new Vector2(...grip.home)
      .sub(at)
      .clampLength(0, 0.25 * span)
      .add(at);
    pen.translate(-middle.x, -middle.y);
    pen.lineCap = "round";
    pen.lineWidth = 2 / scale;
    pen.strokeStyle = GROUND;
    const reached = layers.filter(({ top }) => grip.below === null || top <= grip.below + 1);
    reached.forEach(({ area, outline, colour }, index) => {
      const depth = 1 - 0.62 ** (reached.length - 1 - index);
      pen.fillStyle = new Color(FINISHES[colour].light)
        .lerp(new Color(GROUND), 0.95 * depth)
        .getStyle();
      pen.fill(area);
      pen.stroke(outline);
    });
    pen.strokeStyle = OVERHEAD;
    for (const { outline } of layers.slice(reached.length)) pen.stroke(outline);

    pen.strokeStyle = pen.fillStyle = HELD[holding.isRefused ? "refused" : "allowed"];
    pen.save();
    pen.translate(...grip.at);
    pen.lineWidth = 3 / scale;
    pen.stroke(held.outline);
    pen.globalAlpha = 0.22;
    pen.fill(held.area);
    if (grip.nudge) drawNudge(pen, grip.nudge.by, held.outline);
    pen.restore();
    if (goal) drawGoal(pen, goal, 1 / scale);
    if (holding.aids) drawAids(pen, holding.aids, 1 / scale);
  });

  useGestures(canvas, {
    drag(dx, dy) {
      const step = (0.6 * span) / (canvas.current?.clientWidth ?? PIXELS);
      hand.change((grip) => slid(grip, yaw, step * dx, -step * dy));
    },
  });
  return <canvas ref={canvas} width={PIXELS} height={PIXELS} aria-hidden="true" />;
}

/**
 * Draws a nudge's arrow, and the piece's outline at its end. The origin is the start of the slide.
 */
function drawNudge(pen: CanvasRenderingContext2D, by: Nudge["by"], outline: Path2D) {
  if (!by.some(Boolean)) return;
  Object.assign(pen, { fillStyle: NUDGE_COLOUR, strokeStyle: NUDGE_COLOUR, globalAlpha: 1 });
  pen.beginPath();
  for (const { x, y } of arrowOutline(by)) pen.lineTo(x, y);
  pen.fill();
  pen.translate(...by);
  pen.stroke(outline);
}

/** Draws those marks of a puzzle's goal that can be seen from above. */
function drawGoal(pen: CanvasRenderingContext2D, { marks, met }: Goal, pixel: number) {
  marks.forEach((mark, index) => {
    const colour = colourOf(mark, met[index]);
    Object.assign(pen, { fillStyle: colour, strokeStyle: GROUND, lineWidth: 2 * pixel });
    pen.beginPath();
    if (mark.kind === "reach") pen.rect(mark.x - 3 * pixel, -1000, 6 * pixel, 2000);
    if (mark.kind === "star")
      for (const { x, y } of starOutline()) pen.lineTo(mark.at[0] + x, mark.at[1] + y);
    pen.closePath();
    pen.fill();
    pen.stroke();
  });
}

/** Draws the aiming aids. Coordinates are in millimetres, and `pixel` is the size of one pixel. */
function drawAids(pen: CanvasRenderingContext2D, { patches, reach, centre }: Aids, pixel: number) {
  const trace = (loops: (readonly [number, number, ...number[]])[][]) => {
    pen.beginPath();
    for (const loop of loops) {
      loop.forEach(([x, y], index) => (index ? pen.lineTo(x, y) : pen.moveTo(x, y)));
      pen.closePath();
    }
  };
  const paint = (fill: string, stroke: string, width: number) => {
    Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, lineWidth: width * pixel });
    pen.fill("evenodd");
    pen.stroke();
  };
  pen.lineJoin = "round";
  for (const { outline, holes } of patches) {
    trace([outline, ...holes]);
    paint(AID_COLOURS.contact, AID_COLOURS.contact, 4);
  }
  trace([reach]);
  paint(`${AID_COLOURS.tremor}40`, AID_COLOURS.tremor, 4);
  pen.beginPath();
  pen.arc(centre[0], centre[1], 7 * pixel, 0, 2 * Math.PI);
  paint(AID_COLOURS.weight, AID_COLOURS.edge, 3);
}
