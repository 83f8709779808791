import type { Body, Hand, Placement, TowerView } from "../../protocol";
import type { Pieces } from "../scene/geometry";
import type { Goal } from "../scene/goalMarks";

type Building = NonNullable<TowerView["building"]>;

/** All that the hand needs to know, at a table or in a puzzle. */
export interface HandProps {
  /** Names the move. Each starts with a new grip. */
  move: string;
  building: Pick<Building, "piece" | "tower" | "is_base" | "must_rise"> | null;
  /** Whether the player at this screen is the builder. */
  isMine: boolean;
  /** The bodies that share the piece's table. */
  around: Body[];
  pieces: Pieces;
  /** A puzzle's, which may lie far from the tower. */
  goal?: Goal;
  /** The server's last word on the piece. */
  hand: Omit<Hand, "type" | "seat"> | null;
  /** The piece goes to each new one. */
  hint: { placement: Placement | null } | null;
  mayNudge: boolean;
  isSending: boolean;
  isOffline: boolean;
  /** Changes whenever the server may have forgotten where the piece is held. */
  greeting: unknown;
  aim: (placement: Placement) => void;
  place: (placement: Placement) => void;
}
