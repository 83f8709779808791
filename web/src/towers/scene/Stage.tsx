import { useLayoutEffect } from "preact/hooks";
import t from "texts:hand";
import { darkMode, reducedMotion } from "../../shared/media";
import { useTowerGame, type Game } from "../game";
import { movedTo, slid } from "../hand/grip";
import type { OwnHand } from "../hand/useHand";
import { useGestures } from "./gestures";
import type { Holding } from "./held";
import type { Plot } from "./tableScene";
import { Tags } from "./Tags";
import type { BuildAnimations } from "./useBuildAnimations";
import type { Viewer } from "./useScene";
import "./stage.css";

const ORBIT_PER_PIXEL = 0.007;
// A finger is less exact than a mouse, so the piece moves less than it does.
const TOUCH_GAIN = 0.6;

interface StageProps {
  viewer: Viewer;
  animations: BuildAnimations;
  holding: Holding | null;
  own: OwnHand | null;
}

/** The 3D picture. A drag slides the piece while the player can move one, and otherwise orbits. */
export function Stage({ viewer, animations, holding, own }: StageProps) {
  const game = useTowerGame();
  const { scene, host } = viewer;
  const isDark = darkMode.value;
  const isAbrupt = reducedMotion.value;
  const { view } = game;
  const free = own && !own.isFrozen ? own : null;

  useLayoutEffect(() => {
    scene?.stage({
      bodies: animations.bodies,
      plots: plotsOf(game),
      measured: measuredTower(game),
      isBuilding: view.building !== null && game.phase !== "animating",
      incomeStep: view.income_step,
      holding,
      isDark,
      isAbrupt,
    });
  }, [scene, view, game.seat, animations.bodies, holdingKey(holding), isDark, isAbrupt]);

  useGestures(host, {
    drag(dx, dy, { isMain, isTouch }) {
      if (!scene) return;
      if (!free || !isMain)
        return scene.look((rig) => rig.orbit(-ORBIT_PER_PIXEL * dx, ORBIT_PER_PIXEL * dy));
      const { yaw, pitch } = scene.rig.shown;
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
    <>
      <div
        ref={host}
        class={free ? "stage is-holding" : "stage"}
        role="img"
        aria-label={t("view-table")}
      />
      {!animations.isSlowMotion && <Tags viewer={viewer} />}
    </>
  );
}

function holdingKey(holding: Holding | null): string {
  return JSON.stringify(holding && { ...holding, piece: holding.piece.id });
}

function plotsOf({ view, table }: Game): Plot[] {
  if (view.shared_table) return [];
  const style = getComputedStyle(document.documentElement);
  return table.seats.map((_, seat) => ({
    tower: seat + 1,
    colour: view.alive.includes(seat)
      ? style.getPropertyValue(`--seat-${seat % 8}`).trim()
      : "#555",
    beans: view.beans?.[seat],
  }));
}

/** The tower being built or bet on, or else the viewer's own, or else the tallest. */
function measuredTower({ view, seat }: Game): number {
  const tallest = view.towers.toSorted((first, second) => second.height - first.height)[0];
  const isPlaying = !view.shared_table && seat !== null && view.alive.includes(seat);
  if (view.bets?.length && !view.shared_table) return view.turn + 1;
  return view.building?.tower ?? (isPlaying ? seat + 1 : (tallest?.number ?? 1));
}
