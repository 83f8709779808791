import { useState } from "preact/hooks";
import type { TowerView } from "../../protocol";
import { GameContext, eventData, useTowerGame, type Game } from "../game";
import { TAKINGS } from "../script";
import { Auction } from "./Auction";
import { Bag } from "./Bag";
import { Betting } from "./Bets";
import { Choices } from "./choosing";
import { Groups, Split } from "./Groups";
import { Lines, Rows } from "./Lines";
import { offerOf } from "./offers";
import { Facts, Piece, ShownPiece } from "./Piece";
import { PieceCard } from "./PieceCard";
import { Ring } from "./Ring";
import { Row } from "./Row";
import { Tray } from "./Tray";
import "./supply.css";

/** What this game lays out beside the towers, and the moves that it offers. */
export function Supply() {
  const game = useTowerGame();
  const { seat, view, choices, isSending } = game;
  const [opened, open] = useState<{ id: string; seat: number | null } | null>(null);
  // A card left open would tell the next holder of a shared device what was bet on.
  const offer = opened?.seat === seat && !isSending ? offerOf(opened.id, view, choices) : null;
  if (opened && !offer) open(null);
  const show = (id: string) => game.Picture && open({ id, seat });
  const showPressed = ({ target }: MouseEvent) => {
    const pressed = target as Element;
    const place = pressed.closest(".supply-tile, .ring-place");
    const piece = place?.querySelector("[data-piece]") ?? pressed.closest("[data-piece]");
    if (piece) show(piece.getAttribute("data-piece")!);
  };

  // A piece is seen to leave the place where it lay.
  const before = game.phase === "animating" && eventData(game, TAKINGS) && game.previous;
  if (game.frame.over && game.phase === "still") return null;
  return (
    <>
      <div
        class="supply"
        style={{ "--longest": longestOf(before || view, game) }}
        onClick={showPressed}
      >
        <ShownPiece.Provider value={{ id: opened?.id ?? null, show }}>
          <GameContext.Provider value={before ? { ...game, view: before } : game}>
            <Current />
          </GameContext.Provider>
        </ShownPiece.Provider>
      </div>
      {opened && offer && <PieceCard id={opened.id} offer={offer} onClose={() => open(null)} />}
    </>
  );
}

/** Stalls are drawn to one scale, at which the longest of their pieces just fits. */
function longestOf({ row = [], groups = [] }: TowerView, { pieces, Picture }: Game): number {
  const ids = [...row.map(({ piece }) => piece ?? ""), ...groups.flatMap((group) => group.pieces)];
  const lengths = ids.map((id) => Math.hypot(...(pieces.get(id)?.size ?? [])));
  return Picture ? Math.round(Math.max(66, ...lengths)) : 100;
}

/** Whatever the view has, since a recipe can mix any parts. No move is left without a button. */
function Current() {
  const { view, choices } = useTowerGame();
  const { row, ring, groups, lines, offered, auction, in_hand: inHand } = view;
  const withOtherMoves = (layout: preact.JSX.Element, ...shownVerbs: string[]) => (
    <>
      {layout}
      <Choices choices={choices.filter(({ verb }) => !shownVerbs.includes(verb))} />
    </>
  );
  if (inHand) return <InHand id={inHand} />;
  if (choices.some(({ verb }) => verb === "bet"))
    return withOtherMoves(<Betting />, "bet", "bet_fall");
  if (row) return withOtherMoves(<Row row={row} />, "take");
  if (ring) return <Ring ring={ring} />;
  if (auction) return <Auction auction={auction} />;
  if (groups?.[0] && groups.length === 1)
    return withOtherMoves(<Split pieces={groups[0].pieces} />, "split");
  if (groups) return withOtherMoves(<Groups groups={groups} />, "choose", "pick");
  if (offered) {
    return (
      <>
        {lines && <Rows rows={lines} />}
        <Tray pieces={offered} />
      </>
    );
  }
  if (lines && view.are_lines_owned) return withOtherMoves(<Rows rows={lines} />, "take");
  if (lines) return withOtherMoves(<Lines lines={lines} />, "take", "take_on", "take_new");
  return (
    <div class="supply-line">
      <Bag />
      <Choices choices={choices} />
    </div>
  );
}

/** A piece that has been taken, while its builder chooses a tower for it. */
function InHand({ id }: { id: string }) {
  const { choices } = useTowerGame();
  return (
    <div class="supply-board">
      <div class="supply-line in-hand">
        <Piece id={id} />
        <Facts id={id} />
      </div>
      <Choices choices={choices} />
    </div>
  );
}
