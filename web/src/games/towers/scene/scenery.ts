import type { Game } from "../game";
import type { Plot, Scenery } from "./tableScene";

/** Returns the mats, the beans and the ruler's settings for a game. */
export function sceneryOf(game: Game): Scenery {
  const { view, phase } = game;
  return {
    plots: plotsOf(game),
    measured: measuredTower(game),
    isBuilding: view.building !== null && phase !== "animating",
    isCloseUp: game.isBigScreen,
    incomeStep: view.income_step,
  };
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

/** Returns the tower being built or bet on, or else the viewer's own, or else the tallest. */
function measuredTower({ view, seat }: Game): number {
  const tallest = view.towers.toSorted((first, second) => second.height - first.height)[0];
  const isPlaying = !view.shared_table && seat !== null && view.alive.includes(seat);
  if (view.bets?.length && !view.shared_table) return view.turn + 1;
  return view.building?.tower ?? (isPlaying ? seat + 1 : (tallest?.number ?? 1));
}
