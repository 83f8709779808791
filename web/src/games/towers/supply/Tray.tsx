import { useEffect, useId, useRef, useState } from "preact/hooks";
import t from "texts:towers";
import { useTowerGame } from "../game";
import { Glyph } from "../ToolButton";
import { Scrolls } from "../Scrolls";
import { Bag } from "./Bag";
import { Choices, useDraft, useHinted } from "./choosing";
import { byKind } from "./kinds";
import { Facts, Piece } from "./Piece";

/** Shows many loose pieces. The player chooses one, and then what to do with it. */
export function Tray({ pieces }: { pieces: string[] }) {
  const game = useTowerGame();
  const name = useId();
  const list = useRef<HTMLDivElement>(null);
  const [isOpened, setOpened] = useState(false);
  const kinds = byKind(pieces, game.Picture && game.pieces);
  const [chosen, choose] = useDraft(kinds.length === 1 ? pieces[0] : undefined);
  const hinted = useHinted().find((word) => pieces.includes(word));
  const isAbout = (piece: string) => game.choices.filter(({ args }) => args[0] === piece);
  const general = game.choices.filter(({ args }) => !pieces.includes(String(args[0])));
  const canChoose = general.length < game.choices.length;

  useEffect(() => {
    if (hinted) choose(hinted);
  }, [hinted]);
  useEffect(() => {
    list.current?.querySelector(":checked")?.parentElement?.scrollIntoView({ block: "nearest" });
  }, [chosen]);

  const tray = (
    <Scrolls way="down">
      <div
        ref={list}
        class="tray"
        role={canChoose ? "radiogroup" : "group"}
        aria-label={t("tray-pieces")}
        tabIndex={canChoose ? undefined : 0}
      >
        {kinds.map((alike) => {
          const [first = ""] = alike;
          const isChosen = chosen !== undefined && alike.includes(chosen);
          return (
            <label key={first} class="supply-tile">
              {canChoose && (
                <input type="radio" name={name} checked={isChosen} onChange={() => choose(first)} />
              )}
              <Piece id={first} />
              {alike.length > 1 && <small class="tray-count">×{alike.length}</small>}
            </label>
          );
        })}
      </div>
    </Scrolls>
  );
  if (!canChoose) {
    return (
      <div class={isOpened ? "supply-board is-wide" : "supply-board is-folded"}>
        <button
          type="button"
          class="button quiet"
          aria-expanded={isOpened}
          onClick={() => setOpened(!isOpened)}
        >
          {t("tray-on-table", { count: pieces.length })}
          <Glyph name={isOpened ? "near" : "away"} />
        </button>
        {isOpened && tray}
        <Choices choices={general} />
      </div>
    );
  }
  return (
    <div class={game.Picture ? "supply-board is-wide" : "supply-board"}>
      {tray}
      <div class="supply-line tray-foot">
        <Bag />
        {chosen ? <Facts id={chosen} /> : <p>{t("tray-choose")}</p>}
        <Choices choices={chosen ? [...isAbout(chosen), ...general] : general} />
      </div>
    </div>
  );
}
