import type { Body, Hand, Placement, TowerView } from "../../../protocol";
import type { Pieces } from "../scene/geometry";
import type { Goal } from "../scene/goalMarks";

type Building = NonNullable<TowerView["building"]>;

/** The inputs of the builder's controls, at a table or in a puzzle. */
export interface HandProps {
  /** Identifies the move. The grip is reset when it changes. */
  move: string;
  building: Omit<Building, "seat"> | null;
  /** Whether the player at this screen is the builder. */
  isMine: boolean;
  /** The bodies that the piece could touch. */
  around: Body[];
  pieces: Pieces;
  /** The goal of a puzzle, which may lie far from the tower. */
  goal?: Goal;
  /** The server's latest answer about where the piece would land. */
  hand: Omit<Hand, "type" | "seat"> | null;
  /** When a new hint arrives, the piece is moved to its placement. */
  hint: { placement: Placement | null } | null;
  mayNudge: boolean;
  isSending: boolean;
  isOffline: boolean;
  /** Changes whenever the server may have forgotten where the piece is held. */
  greeting: unknown;
  aim: (placement: Placement) => void;
  place: (placement: Placement) => void;
}
