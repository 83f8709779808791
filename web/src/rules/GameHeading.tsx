import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import t from "texts:lobby";
import { RulesDialog } from "./RulesDialog";
import { GamePicture } from "../ui/art/GamePicture";
import type { GameInfo, Variant, VariantTitle } from "../protocol";
import { Icon } from "../ui/Icon";
import "../ui/lobby.css";

interface GameHeadingProps {
  id: string;
  game: GameInfo | undefined;
  title?: VariantTitle | null;
  /** The table being set up or joined, whose rules are the ones to show. */
  rules: Variant;
  children?: ComponentChildren;
}

export function GameHeading({ id, game, title, rules, children }: GameHeadingProps) {
  const [isReading, setReading] = useState(false);
  const name = title?.name ?? game?.name;
  // The game's tagline may not be true of its variant.
  const line = title?.name && game ? t("variant-of", { game: game.name }) : game?.tagline;
  return (
    <div class="game-heading">
      <GamePicture game={id} />
      <h1>
        <bdi>{name}</bdi>
      </h1>
      <div>
        {title?.author && <p class="soft">{t("by-author", { author: title.author })}</p>}
        <p>
          <bdi>{title?.about ?? line}</bdi>{" "}
          <button type="button" onClick={() => setReading(true)}>
            <Icon name="book" /> {t("rules")}
          </button>
        </p>
        {children}
      </div>
      {isReading && <RulesDialog {...rules} name={name} onClose={() => setReading(false)} />}
    </div>
  );
}
