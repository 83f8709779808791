import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Color, Vector2, Vector3 } from "three";
import { useTowerGame } from "../game";
import { FINISHES } from "../scene/finish";
import { bodyBox, boxOf, silhouetteOf } from "../scene/geometry";
import { useGestures } from "../scene/gestures";
import { TOUCH_COLOURS } from "../scene/held";
import { slid } from "./grip";
import type { OwnHand } from "./useHand";

const PIXELS = 320;
const OVERHEAD = "#9c7b52";
const GROUND = "#33241a";

/** The tower from straight above, turned as the camera is. Dragging on it slides the piece. */
export function Plan({ hand, yaw }: { hand: OwnHand; yaw: number }) {
  const { pieces } = useTowerGame();
  const canvas = useRef<HTMLCanvasElement>(null);
  const { grip, holding, around } = hand;
  const span =
    grip.reach > 200 ? 2.1 * grip.reach : Math.max(110, 1.4 * Math.max(...holding.piece.size));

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
    // The picture stays still, unless the piece would leave it.
    const at = new Vector2(...grip.at);
    const middle = new Vector2(...grip.home)
      .sub(at)
      .clampLength(0, 0.35 * span)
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

    pen.strokeStyle = pen.fillStyle = TOUCH_COLOURS[holding.isRefused ? "refused" : "allowed"];
    pen.save();
    pen.translate(...grip.at);
    pen.lineWidth = 3 / scale;
    pen.stroke(held.outline);
    pen.globalAlpha = 0.28;
    pen.fill(held.area);
    pen.restore();
    if (!holding.touch) return;
    pen.beginPath();
    pen.arc(holding.touch[0], holding.touch[1], 7 / scale, 0, 2 * Math.PI);
    pen.fill();
    pen.strokeStyle = GROUND;
    pen.stroke();
  });

  useGestures(canvas, {
    drag(dx, dy) {
      const step = (0.6 * span) / (canvas.current?.clientWidth ?? PIXELS);
      hand.change((grip) => slid(grip, yaw, step * dx, -step * dy));
    },
  });
  return <canvas ref={canvas} width={PIXELS} height={PIXELS} aria-hidden="true" />;
}
