import { useLayoutEffect } from "preact/hooks";
import t from "texts:hand";
import type { Body } from "../../../protocol";
import { darkMode, reducedMotion } from "../../../lib/media";
import { movedTo, slid } from "../hand/grip";
import type { OwnHand } from "../hand/useHand";
import { useGestures } from "./gestures";
import type { Holding } from "./held";
import type { Scenery } from "./tableScene";
import type { Viewer } from "./useScene";
import "./stage.css";

const ORBIT_PER_PIXEL = 0.007;
// A finger is less precise than a mouse, so the piece moves by only this share of a touch drag.
const TOUCH_GAIN = 0.6;
// In radians. This is a little more than the yaw of the default view.
const NEARLY_SQUARE = 0.45;

interface StageProps {
  viewer: Viewer;
  scenery: Scenery;
  bodies: Body[];
  holding: Holding | null;
  own: OwnHand | null;
}

/**
 * Shows the 3D picture. A drag moves the piece if the player holds one, and otherwise the camera.
 */
export function Stage({ viewer, scenery, bodies, holding, own }: StageProps) {
  const { scene, host } = viewer;
  const isDark = darkMode.value;
  const isAbrupt = reducedMotion.value;
  const free = own && !own.isFrozen ? own : null;

  useLayoutEffect(() => {
    scene?.stage({ ...scenery, bodies, holding, isDark, isAbrupt });
  }, [scene, JSON.stringify(scenery), bodies, holdingKey(holding), isDark, isAbrupt]);

  useGestures(host, {
    drag(dx, dy, { isMain, isTouch }) {
      if (!scene) return;
      if (!free || !isMain)
        return scene.look((rig) => rig.orbit(-ORBIT_PER_PIXEL * dx, ORBIT_PER_PIXEL * dy));
      const { yaw: seen, pitch } = scene.rig.shown;
      // Puzzles are laid out along the x axis, so a sideways drag must follow that axis exactly.
      const isSquare = scenery.goal && Math.abs(seen - viewer.yaw.value) < NEARLY_SQUARE;
      const yaw = isSquare ? viewer.yaw.value : seen;
      const step = scene.rig.millimetresPerPixel * (isTouch ? TOUCH_GAIN : 1);
      const foreshortening = Math.max(0.6, Math.sin(pitch));
      free.change((grip) => slid(grip, yaw, step * dx, (-step * dy) / foreshortening));
    },
    zoom: (factor) => scene?.look((rig) => rig.zoom(factor)),
    click(x, y) {
      const spot = free && scene?.spotUnder(x, y, free.holding.tower);
      if (spot) free.change((grip) => movedTo(grip, spot));
    },
  });

  return (
    <div
      ref={host}
      class={free ? "stage is-holding" : "stage"}
      role="img"
      aria-label={t("view-table")}
    />
  );
}

function holdingKey(holding: Holding | null): string {
  return JSON.stringify(holding && { ...holding, piece: holding.piece.id });
}
