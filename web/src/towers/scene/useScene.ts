import { useSignal, type ReadonlySignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Area } from "./camera";
import type { Pieces } from "./geometry";
import { TableScene, type Spots } from "./tableScene";

const QUARTER_TURN = Math.PI / 2;
const RETRY_AFTER_MS = 600;

export interface Viewer {
  /** The element in which the canvas is put. */
  host: RefObject<HTMLDivElement>;
  scene: TableScene | null;
  isAvailable: boolean;
  spots: ReadonlySignal<Spots>;
  /** The side of the table that the camera is nearest to. Nudges and tilts are square to it. */
  yaw: ReadonlySignal<number>;
}

/** Keeps a 3D table alive, framed in `clear`. A lost context is replaced by a new one. */
export function useScene(pieces: Pieces, clear: RefObject<HTMLElement>): Viewer {
  const host = useRef<HTMLDivElement>(null);
  const [scene, setScene] = useState<TableScene | null>(null);
  const [isAvailable, setAvailable] = useState(true);
  const [losses, setLosses] = useState(0);
  const spots = useSignal<Spots>(new Map());
  const yaw = useSignal(0);

  useLayoutEffect(() => {
    const [stage, opening] = [host.current, clear.current];
    if (!stage || !opening) return;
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
      const whole = stage.getBoundingClientRect();
      created.resize(whole.width, whole.height, areaWithin(whole, opening.getBoundingClientRect()));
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
  }, [pieces, losses]);

  return { host, scene, isAvailable, spots, yaw };
}

/** Leaves the corners to the bank and the view's tools, by giving up width or else some height. */
function areaWithin(whole: DOMRect, { left, top, width, height }: DOMRect): Area {
  const [side, foot] = width > 600 ? [44, 0] : [0, height > 200 ? 36 : 0];
  return {
    left: left - whole.left + side,
    top: top - whole.top,
    width: width - 2 * side,
    height: height - foot,
  };
}
