import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Euler, MathUtils, Quaternion } from "three";
import type { PieceInfo } from "../../../protocol";
import { reducedMotion } from "../../../lib/media";
import { verticesOf, type Turn } from "./geometry";
import { useGestures } from "./gestures";
import { drawPicture, pictureBounds } from "./picture";

const SIDE = 240;
const STEPS = 80;
const STEP_MS = 55;
const PIXELS_PER_STEP = 3;
// The piece also tilts as it turns. Otherwise a round one would seem still, and none would show its
// underside.
const NOD = 0.8;

function turnAt({ rests: [rest = [0, 0, 0, 1]] }: PieceInfo, step: number): Turn {
  const angle = (2 * Math.PI * step) / STEPS;
  const { x, y, z, w } = new Quaternion()
    .setFromEuler(new Euler(NOD * Math.sin(angle), 0, angle))
    .multiply(new Quaternion(...rest));
  return [x, y, z, w];
}

/** Draws a piece as large as its box allows. It rotates by itself until the player drags it. */
export function TurningPicture({ piece }: { piece: PieceInfo }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const turnBy = useMemo(() => {
    const radius = Math.max(...verticesOf(piece, [0, 0, 0, 1]).map((vertex) => vertex.length()));
    const scale = (SIDE / 2 - 1) / radius;
    const drawStep = (step: number) => {
      const turn = turnAt(piece, step);
      const { left, top } = pictureBounds(piece, turn);
      const { bytes, width, height } = drawPicture(piece, turn, scale);
      const image = new ImageData(bytes, width, height);
      return { image, x: SIDE / 2 + left * scale, y: SIDE / 2 - top * scale };
    };
    const drawn: ReturnType<typeof drawStep>[] = [];
    let turned = 0;
    return (steps: number) => {
      const step = MathUtils.euclideanModulo(Math.round((turned += steps)), STEPS);
      const { image, x, y } = (drawn[step] ??= drawStep(step));
      const pen = canvas.current?.getContext("2d", { willReadFrequently: true });
      pen?.clearRect(0, 0, SIDE, SIDE);
      pen?.putImageData(image, Math.round(x), Math.round(y));
    };
  }, [piece]);

  const timer = useRef(0);
  const isStill = reducedMotion.value;
  useLayoutEffect(() => turnBy(0), [turnBy]);
  useEffect(() => {
    if (!isStill) timer.current = window.setInterval(() => turnBy(1), STEP_MS);
    return () => clearInterval(timer.current);
  }, [turnBy, isStill]);
  useGestures(canvas, {
    drag(dx) {
      clearInterval(timer.current);
      turnBy(dx / PIXELS_PER_STEP);
    },
  });
  return (
    <canvas ref={canvas} class="turning-picture" width={SIDE} height={SIDE} aria-hidden="true" />
  );
}
