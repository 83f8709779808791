import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { PictureProps } from "../game";
import { drawPicture, pictureBounds } from "./picture";
import { TurningPicture } from "./TurningPicture";

const MOST_PIXELS = 400;

const drawn = new Map<string, ImageData>();

export function PiecePicture(props: PictureProps) {
  return props.isTurning ? <TurningPicture piece={props.piece} /> : <StillPicture {...props} />;
}

/**
 * Draws a piece at the scale set by the CSS variable `--mm`, so that pieces can be compared by
 * size.
 */
function StillPicture({ piece, turn = piece.rests[0] ?? [0, 0, 0, 1] }: PictureProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = useMemo(() => pictureBounds(piece, turn), [piece, String(turn)]);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    // The picture is drawn at twice its size, so that shrinking it smooths the edges.
    const shown = (canvas.current.clientWidth / width) * Math.min(devicePixelRatio, 1.5);
    const scale = Math.min(
      MOST_PIXELS / Math.max(width, height),
      Math.max(1, Math.ceil(2 * shown)),
    );
    const key = [piece.shape, piece.colour, piece.size, turn, scale].join();
    let image = drawn.get(key);
    if (!image) {
      const picture = drawPicture(piece, turn, scale);
      drawn.set(key, (image = new ImageData(picture.bytes, picture.width, picture.height)));
    }
    Object.assign(canvas.current, { width: image.width, height: image.height });
    canvas.current.getContext("2d", { willReadFrequently: true })?.putImageData(image, 0, 0);
  }, [piece, String(turn)]);
  return (
    <canvas
      ref={canvas}
      class="towers-picture"
      aria-hidden="true"
      style={{ "--width": width.toFixed(1), "--height": height.toFixed(1) }}
    />
  );
}
