import { useEffect } from "preact/hooks";
import t from "texts:towers";
import type { GroupView } from "../../../protocol";
import { SeatName } from "../../../ui/seats";
import { choiceFor, useTowerGame } from "../game";
import { Bag } from "./Bag";
import { Choices, useDraft, useHinted } from "./choosing";
import { Stall } from "./Row";
import { Tile } from "./Tile";

/** Shows the pieces drawn, so that the splitter can mark one group of them. */
export function Split({ pieces }: { pieces: string[] }) {
  return (
    <Marking
      pieces={pieces}
      verb="split"
      label={t("groups-drawn")}
      counted={(marked, size) => t("groups-count", { marked, size })}
      action={t("groups-split")}
    />
  );
}

interface MarkingProps {
  pieces: string[];
  /** The move, whose arguments are the marked pieces. */
  verb: string;
  label: string;
  /** Returns the text that says how many pieces are marked, out of those needed. */
  counted: (marked: number, size: number) => string;
  action: string;
}

/** Shows pieces of which the player marks a set number, and a button that plays them. */
export function Marking({ pieces, verb, label, counted, action }: MarkingProps) {
  const { choices, actions } = useTowerGame();
  const [marked, mark] = useDraft<string[]>([]);
  const hinted = useHinted().slice(1);
  useEffect(() => {
    if (hinted.length) mark(hinted);
  }, [hinted.join()]);
  const size = choiceFor(choices, verb)?.args.length;
  const choice =
    marked.length === size ? choiceFor(choices, verb, ...marked.toSorted()) : undefined;
  const toggle = (piece: string) =>
    mark(marked.includes(piece) ? marked.filter((other) => other !== piece) : [...marked, piece]);
  return (
    <div class="supply-board">
      <div class="stalls" role="group" aria-label={label} style={{ "--slots": pieces.length }}>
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
          <p role="status">{counted(marked.length, size)}</p>
          <button
            type="button"
            class="button gold"
            aria-disabled={!choice}
            onClick={() => choice && actions.play(choice.move)}
          >
            {action}
          </button>
        </div>
      )}
    </div>
  );
}

/** Shows the two groups, first for a player to choose one, and then for their owners to build. */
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
