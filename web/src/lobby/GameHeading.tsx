import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import t from "texts:lobby";
import { RulesDialog } from "../app/RulesDialog";
import { GamePicture } from "../art/GamePicture";
import type { GameInfo, RulesWanted } from "../protocol";
import { Icon } from "../shared/Icon";
import "./lobby.css";

interface GameHeadingProps {
  id: string;
  game: GameInfo | undefined;
  /** The table being set up or joined, whose rules are the ones to show. */
  rules: RulesWanted;
  children?: ComponentChildren;
}

export function GameHeading({ id, game, rules, children }: GameHeadingProps) {
  const [isReading, setReading] = useState(false);
  return (
    <div class="game-heading">
      <GamePicture game={id} />
      <h1>{game?.name}</h1>
      <div>
        <p>
          {game?.tagline}{" "}
          <button type="button" onClick={() => setReading(true)}>
            <Icon name="book" /> {t("rules")}
          </button>
        </p>
        {children}
      </div>
      {isReading && <RulesDialog {...rules} onClose={() => setReading(false)} />}
    </div>
  );
}
