import { createContext } from "preact";
import type { Fall } from "../../protocol";

/** A page provides a fall here to have the 3D table explain it, in place of the frame's towers. */
export const ShownFall = createContext<Fall | undefined>(undefined);
