import { useLayoutEffect, useRef, useState } from "preact/hooks";
import t from "texts:box";
import { Pending, Problem } from "../../app/Notices";
import { useLoaded } from "../../app/useLoaded";
import type { PieceInfo } from "../../protocol";
import { api } from "../../shared/api";
import { Icon, IconButton } from "../../shared/Icon";
import { inLanguage, language } from "../../shared/language";
import { pieceColour } from "../../shared/pieceNames";
import { COLOURS, added, copied, listed, putBack, recoloured, takenOut } from "./box";
import type { Box, Edit } from "./box";
import { ColourPicker } from "./ColourPicker";
import { NewPiece } from "./NewPiece";
import { Picture } from "./Picture";
import { fetchOwnPieces } from "./pieces";
import "./box.css";

interface BoxEditorProps {
  value: Box;
  onChange: (value: Box) => void;
}

/** Shows the pieces that the `pieces` option gives, and edits it. */
export function BoxEditor(props: BoxEditorProps) {
  const { value: pieces, error } = useLoaded(() => api<PieceInfo[]>("pieces"), []);
  return pieces ? <Editor {...props} pieces={pieces} /> : <Pending error={error} />;
}

function Editor({ value: box, onChange, pieces }: BoxEditorProps & { pieces: PieceInfo[] }) {
  const [chosen, choose] = useState<string>();
  const [isAdding, setAdding] = useState(false);
  const [earlier, setEarlier] = useState<Edit[]>([]);
  const own = useLoaded(() => fetchOwnPieces(box), [JSON.stringify(box), language.value]);
  const chosenTile = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    chosenTile.current?.scrollIntoView({ block: "nearest" });
    // The form, or the button that was pressed, may have gone with the focus.
    if (document.activeElement === document.body) chosenTile.current?.focus();
  }, [chosen, isAdding]);

  const standard = pieces.map(({ id }) => id);
  const ids = listed(box, standard);
  const count = (some: string[]) => some.filter((id) => box[id] !== false).length;
  const infoOf = (id: string) =>
    box[id] ? own.value?.get(id) : pieces.find((piece) => piece.id === id);
  const nameOf = (id: string) => inLanguage(infoOf(id)?.name ?? { en: id });
  const show = (edit: Edit) => {
    onChange(edit.box);
    choose(edit.id);
    setAdding(false);
  };
  const apply = (edit: Edit) => {
    setEarlier([...earlier, { box, id: chosen }]);
    show(edit);
  };
  const undo = () => {
    setEarlier(earlier.slice(0, -1));
    show(earlier.at(-1)!);
  };

  if (isAdding) {
    return (
      <NewPiece
        standard={standard}
        onAdd={(colour, piece) => apply(added(box, standard, colour, piece))}
        onCancel={() => setAdding(false)}
      />
    );
  }

  const tile = (id: string) => (
    <button
      key={id}
      ref={id === chosen ? chosenTile : undefined}
      type="button"
      class={box[id] === false ? "box-tile out" : "box-tile"}
      aria-pressed={id === chosen}
      onClick={() => choose(id === chosen ? undefined : id)}
    >
      <Picture piece={infoOf(id)} />
      <bdi>{nameOf(id)}</bdi>
      {id in box && <span class="box-mark">{t(box[id] ? "mark-own" : "mark-out")}</span>}
    </button>
  );

  const actions = (id: string) => (
    <div class="box-actions" role="group" aria-label={nameOf(id)}>
      <p>
        <b>
          <bdi>{nameOf(id)}</bdi>
        </b>{" "}
        <span class="soft">{measures(infoOf(id))}</span>
      </p>
      {box[id] !== false && (
        <ColourPicker
          value={pieceColour(id)}
          onPick={(colour) => apply(recoloured(box, standard, id, colour))}
        />
      )}
      <button
        key="out"
        type="button"
        class="button"
        onClick={() => apply(box[id] === false ? putBack(box, id) : takenOut(box, standard, id))}
      >
        {t(box[id] === false ? "put-back" : "take-out")}
      </button>
      {box[id] !== false && (
        <button type="button" class="button" onClick={() => apply(copied(box, standard, id))}>
          {t("copy")}
        </button>
      )}
    </div>
  );

  return (
    <div class="box-editor">
      <div class="box-bar">
        <p role="status">{t("count", { count: count(ids) })}</p>
        <IconButton icon="undo" label={t("undo")} disabled={!earlier.length} onClick={undo} />
        <button type="button" class="button primary" onClick={() => setAdding(true)}>
          <Icon name="plus" />
          {t("new")}
        </button>
      </div>
      <p class="soft">{t("help")}</p>
      {COLOURS.map((colour) => {
        const some = ids.filter((id) => pieceColour(id) === colour);
        return (
          <section key={colour}>
            <h3>{t(`heading-${colour}`, { count: count(some) })}</h3>
            <div class="box-tiles">{some.map(tile)}</div>
          </section>
        );
      })}
      {Object.keys(box).length > 0 && (
        <button type="button" class="button" onClick={() => apply({ box: {} })}>
          {t("reset")}
        </button>
      )}
      <div class="box-foot">
        <Problem>{own.error?.message}</Problem>
        {chosen && ids.includes(chosen) && actions(chosen)}
      </div>
    </div>
  );
}

function measures(piece: PieceInfo | undefined): string {
  if (!piece) return "";
  return t("measures", { size: piece.size.map(Math.round).join(" × "), mass: piece.mass });
}
