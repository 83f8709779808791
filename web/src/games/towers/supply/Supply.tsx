import { useState } from "preact/hooks";
import t from "texts:towers";
import type { TowerView } from "../../../protocol";
import { SeatName } from "../../../ui/seats";
import { GameContext, eventData, useTowerGame, type Game } from "../game";
import { TAKINGS } from "../script";
import { Auction } from "./Auction";
import { Bag } from "./Bag";
import { Betting } from "./Bets";
import { Choices } from "./choosing";
import { Groups, Split } from "./Groups";
import { Hands } from "./Hands";
import { Lines, Rows } from "./Lines";
import { offerOf } from "./offers";
import { Facts, Piece, ShownPiece } from "./Piece";
import { PieceCard } from "./PieceCard";
import { Ring } from "./Ring";
import { Row } from "./Row";
import { Tray } from "./Tray";
import "./supply.css";

/** Shows the pieces on offer beside the towers, and the controls for taking one. */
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

  // The earlier view stays during the animation, so that the piece is seen to leave its place.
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

/** Returns the length of the longest piece on offer, which sets the scale of all the stalls. */
function longestOf(view: TowerView, { pieces, Picture, seat }: Game): number {
  const { row = [], groups = [], hands } = view;
  const ids = [
    ...row.map(({ piece }) => piece ?? ""),
    ...groups.flatMap((group) => group.pieces),
    ...(hands?.[seat ?? -1] ?? []),
  ];
  const lengths = ids.map((id) => Math.hypot(...(pieces.get(id)?.size ?? [])));
  return Picture ? Math.round(Math.max(66, ...lengths)) : 100;
}

/** Draws whichever supply the view has. Any move with no control of its own gets a button. */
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
  if (view.hands) return <Hands hands={view.hands} />;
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

/** Shows the piece that has been taken, while it is passed round or its tower is chosen. */
function InHand({ id }: { id: string }) {
  const { choices, view } = useTowerGame();
  const holder = view.passing?.holders.at(-1);
  return (
    <div class="supply-board">
      <div class="supply-line in-hand">
        <Piece id={id} />
        <div>
          <Facts id={id} />
          {holder !== undefined && (
            <p>
              {t("passing-held-by")} <SeatName seat={holder} />
            </p>
          )}
        </div>
      </div>
      <Choices choices={choices} />
    </div>
  );
}
