import { useEffect } from "preact/hooks";
import t from "texts:towers";
import type { GroupView } from "../../protocol";
import { SeatName } from "../../shared/seats";
import { choiceFor, useTowerGame } from "../game";
import { Bag } from "./Bag";
import { Choices, useDraft, useHinted } from "./choosing";
import { Stall } from "./Row";
import { Tile } from "./Tile";

/** The pieces drawn, of which the splitter marks one group. */
export function Split({ pieces }: { pieces: string[] }) {
  const { choices, actions } = useTowerGame();
  const [marked, mark] = useDraft<string[]>([]);
  const hinted = useHinted().slice(1);
  useEffect(() => {
    if (hinted.length) mark(hinted);
  }, [hinted.join()]);
  const size = choiceFor(choices, "split")?.args.length;
  const choice =
    marked.length === size ? choiceFor(choices, "split", ...marked.toSorted()) : undefined;
  const toggle = (piece: string) =>
    mark(marked.includes(piece) ? marked.filter((other) => other !== piece) : [...marked, piece]);
  return (
    <div class="supply-board">
      <div
        class="stalls"
        role="group"
        aria-label={t("groups-drawn")}
        style={{ "--slots": pieces.length }}
      >
        {pieces.map((piece, index) => (
          <label key={piece} class="stall supply-tile">
            {size && (
              <input
                type="checkbox"
                checked={marked.includes(piece)}
                onChange={() => toggle(piece)}
              />
            )}
            <Stall stall={{ piece }} slot={index + 1} />
          </label>
        ))}
        <Bag />
      </div>
      {size && (
        <div class="supply-line">
          <p role="status">{t("groups-count", { marked: marked.length, size })}</p>
          <button
            type="button"
            class="button gold"
            aria-disabled={!choice}
            onClick={() => choice && actions.play(choice.move)}
          >
            {t("groups-split")}
          </button>
        </div>
      )}
    </div>
  );
}

/** The two groups: first to choose between, then each a player's own to build from. */
export function Groups({ groups }: { groups: GroupView[] }) {
  const { choices } = useTowerGame();
  return (
    <div class="groups">
      {groups.map(({ pieces, owner }, index) => (
        <section
          key={index}
          class="supply-board"
          aria-label={t("groups-group", { number: index + 1 })}
        >
          <h2>
            {owner === null ? t("groups-group", { number: index + 1 }) : <SeatName seat={owner} />}
          </h2>
          <div class="stalls" style={{ "--slots": 3 }}>
            {pieces.map((piece, place) => (
              <Tile
                key={piece}
                class="stall"
                piece={piece}
                choice={choiceFor(choices, "pick", piece)}
              >
                <Stall stall={{ piece }} slot={place + 1} />
              </Tile>
            ))}
          </div>
          <Choices
            choices={choices.filter(({ verb, args }) => verb === "choose" && args[0] === index + 1)}
          />
        </section>
      ))}
    </div>
  );
}
