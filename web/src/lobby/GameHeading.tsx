import type { ComponentChildren } from "preact";
import { GamePicture } from "../art/GamePicture";
import type { GameInfo } from "../protocol";
import { Icon } from "../shared/Icon";
import { words } from "./words";
import "./lobby.css";

interface GameHeadingProps {
  id: string;
  game: GameInfo | undefined;
  children?: ComponentChildren;
}

export function GameHeading({ id, game, children }: GameHeadingProps) {
  return (
    <div class="game-heading">
      <GamePicture game={id} />
      <h1>{game?.name}</h1>
      <div>
        <p>
          {game?.tagline}{" "}
          <a href={`rules/${id}`}>
            <Icon name="book" /> {words.rules}
          </a>
        </p>
        {children}
      </div>
    </div>
  );
}
