import t from "texts:examples";
import type { Variant } from "../../protocol";
import { readFile } from "./requests";

const FILES = import.meta.glob<string>("../../../../examples/*.toml", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The files of examples/ that are offered as starting points. */
const IDS = [
  "hot-potato",
  "bean-pot",
  "offer-two",
  "second-chance",
  "direct-play",
  "cathedral",
  "side-by-side",
  "babel-doubles",
  "red-race",
  "round-the-tower",
] as const;

export interface Example {
  /** The example's game, name and description, in the player's language. */
  summary: Variant;
  read: () => Promise<Variant>;
}

export function examples(): Example[] {
  return IDS.map((id) => {
    const text = FILES[`../../../../examples/${id}.toml`]!;
    const texts = { name: t(`${id}-name`), about: t(`${id}-about`) };
    return {
      summary: { game: /^game = "(.*)"/m.exec(text)![1]!, ...texts },
      read: async () => ({ ...(await readFile(new Blob([text]))), ...texts }),
    };
  });
}
