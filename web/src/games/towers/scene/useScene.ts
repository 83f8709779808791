import { useSignal, type ReadonlySignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { scaleOf } from "../../../lib/scale";
import type { Area } from "./camera";
import type { Pieces } from "./geometry";
import { TableScene, type Spots } from "./tableScene";

const QUARTER_TURN = Math.PI / 2;
const RETRY_AFTER_MS = 600;
const PROBE_EVERY_MS = 5000;

export interface Viewer {
  /** The element in which the canvas is put. */
  host: RefObject<HTMLDivElement>;
  scene: TableScene | null;
  isAvailable: boolean;
  spots: ReadonlySignal<Spots>;
  /** The camera's yaw, rounded to a quarter turn. Nudges and tilts follow these axes. */
  yaw: ReadonlySignal<number>;
}

/** Creates the 3D scene and keeps it framed in `clear`. A lost WebGL context is replaced. */
export function useScene(pieces: Pieces, clear: RefObject<HTMLElement>): Viewer {
  const host = useRef<HTMLDivElement>(null);
  const [scene, setScene] = useState<TableScene | null>(null);
  const [isAvailable, setAvailable] = useState(true);
  const [losses, setLosses] = useState(0);
  const spots = useSignal<Spots>(new Map());
  const yaw = useSignal(0);

  useLayoutEffect(() => {
    const [stage, opening] = [host.current, clear.current];
    if (!stage || !opening || !isAvailable) return;
    const canvas = document.createElement("canvas");
    const gl = canvas.getContext("webgl2", { alpha: false, antialias: true });
    if (!gl) return setAvailable(false);
    stage.append(canvas);
    const created = new TableScene(gl, pieces, (drawn) => {
      spots.value = drawn;
      yaw.value = QUARTER_TURN * Math.round(created.rig.shown.yaw / QUARTER_TURN);
    });
    setScene(created);

    const observer = new ResizeObserver(() => {
      const scale = scaleOf(stage);
      const whole = rectOf(stage, scale);
      created.resize(whole.width, whole.height, areaWithin(whole, rectOf(opening, scale)), scale);
    });
    observer.observe(stage);
    observer.observe(opening);

    let retry = 0;
    const onLost = () => {
      retry = window.setTimeout(() => setLosses(losses + 1), RETRY_AFTER_MS);
    };
    canvas.addEventListener("webglcontextlost", onLost);
    return () => {
      canvas.removeEventListener("webglcontextlost", onLost);
      clearTimeout(retry);
      observer.disconnect();
      created.dispose();
      canvas.remove();
      setScene(null);
    };
  }, [pieces, losses, isAvailable]);

  // After two lost contexts, Chromium refuses WebGL to a site for two minutes.
  useEffect(() => {
    if (isAvailable) return;
    const probe = setInterval(() => {
      const gl = document.createElement("canvas").getContext("webgl2");
      gl?.getExtension("WEBGL_lose_context")?.loseContext();
      if (gl) setAvailable(true);
    }, PROBE_EVERY_MS);
    return () => clearInterval(probe);
  }, [isAvailable]);

  return { host, scene, isAvailable, spots, yaw };
}

function rectOf(element: HTMLElement, scale: number): DOMRect {
  const { x, y, width, height } = element.getBoundingClientRect();
  return new DOMRect(x / scale, y / scale, width / scale, height / scale);
}

/**
 * Returns the area in which to frame the towers. It leaves room for the bank and the view's
 * buttons: at the sides if it is wide, and otherwise at the bottom.
 */
function areaWithin(whole: DOMRect, { left, top, width, height }: DOMRect): Area {
  const [side, foot] = width > 600 ? [44, 0] : [0, height > 200 ? 36 : 0];
  return {
    left: left - whole.left + side,
    top: top - whole.top,
    width: width - 2 * side,
    height: height - foot,
  };
}
