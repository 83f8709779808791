import type { TowerView } from "../../protocol";
import { GameContext, eventData, useTowerGame, type Game } from "../game";
import { TAKINGS } from "../script";
import { Auction } from "./Auction";
import { Betting } from "./Bets";
import { Choices } from "./choosing";
import { Groups, Split } from "./Groups";
import { Lines, Rows } from "./Lines";
import { Ring } from "./Ring";
import { Row } from "./Row";
import { Tray } from "./Tray";
import "./supply.css";

/** What this game lays out beside the towers, and the moves that it offers. */
export function Supply() {
  const game = useTowerGame();
  // A piece is seen to leave the place where it lay.
  const before = game.phase === "animating" && eventData(game, TAKINGS) && game.previous;
  if (game.frame.over && game.phase === "still") return null;
  return (
    <div class="supply" style={{ "--longest": longestOf(before || game.view, game) }}>
      <GameContext.Provider value={before ? { ...game, view: before } : game}>
        <Current />
      </GameContext.Provider>
    </div>
  );
}

/** Stalls are drawn to one scale, at which the longest of their pieces just fits. */
function longestOf({ row = [], groups = [] }: TowerView, { pieces, Picture }: Game): number {
  const ids = [...row.map(({ piece }) => piece ?? ""), ...groups.flatMap((group) => group.pieces)];
  const lengths = ids.map((id) => Math.hypot(...(pieces.get(id)?.size ?? [])));
  return Picture ? Math.round(Math.max(66, ...lengths)) : 100;
}

function Current() {
  const { view, choices } = useTowerGame();
  const { row, ring, groups, lines, offered, auction } = view;
  if (choices.some(({ verb }) => verb === "bet")) return <Betting />;
  if (row) return <Row row={row} />;
  if (ring) return <Ring ring={ring} />;
  if (auction) return <Auction auction={auction} />;
  if (groups?.[0] && groups.length === 1) return <Split pieces={groups[0].pieces} />;
  if (groups) return <Groups groups={groups} />;
  if (lines && view.shared_table) return <Lines lines={lines} />;
  return (
    <>
      {lines && <Rows rows={lines} />}
      {offered ? <Tray pieces={offered} /> : !lines && <Choices choices={choices} />}
    </>
  );
}
