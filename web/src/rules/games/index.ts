import type { Rules } from "../rules";
import { auction } from "./auction";
import { babel } from "./babel";
import { basari } from "./basari";
import { baukette } from "./baukette";
import { circle } from "./circle";
import { dare } from "./dare";
import { duel } from "./duel";
import { highStacker } from "./highStacker";
import { knockOut } from "./knockOut";
import { lastOne } from "./lastOne";
import { market } from "./market";
import { threeReds } from "./threeReds";

export const RULES = new Map<string, () => Rules>([
  ["basari", basari],
  ["market", () => market],
  ["dare", () => dare],
  ["circle", () => circle],
  ["duel", () => duel],
  ["auction", () => auction],
  ["last-one", () => lastOne],
  ["knock-out", () => knockOut],
  ["babel", () => babel],
  ["baukette", () => baukette],
  ["high-stacker", () => highStacker],
  ["three-reds", () => threeReds],
]);
