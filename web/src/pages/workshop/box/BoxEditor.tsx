import { useLayoutEffect, useRef, useState } from "preact/hooks";
import t from "texts:box";
import { Pending, Problem } from "../../../ui/Notices";
import { useLoaded } from "../../../lib/useLoaded";
import type { PieceInfo } from "../../../protocol";
import { api } from "../../../lib/api";
import { Icon } from "../../../ui/Icon";
import { inLanguage, language } from "../../../lib/language";
import { pieceColour } from "../../../ui/pieceNames";
import { UndoButtons } from "../history";
import {
  COLOURS,
  added,
  copied,
  corrected,
  definitionOf,
  emptyBox,
  listed,
  putBack,
  recoloured,
  takenOut,
  type Box,
  type Edit,
} from "./box";
import { ColourPicker } from "./ColourPicker";
import { Picture } from "./Picture";
import { PieceForm } from "./PieceForm";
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
  /** While the form is open, `id` is the piece that it corrects, or none for a new piece. */
  const [form, setForm] = useState<{ id?: string }>();
  const own = useLoaded(() => fetchOwnPieces(box), [JSON.stringify(box), language.value]);
  const chosenTile = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    chosenTile.current?.scrollIntoView({ block: "nearest" });
    // The focus is lost if the form or the button that had it has been removed.
    if (document.activeElement === document.body) chosenTile.current?.focus();
  }, [chosen, form]);

  const standard = pieces.map(({ id }) => id);
  const ids = listed(box, standard);
  const count = (some: string[]) => some.filter((id) => box[id] !== false).length;
  const infoOf = (id: string) =>
    box[id] ? own.value?.get(id) : pieces.find((piece) => piece.id === id);
  const nameOf = (id: string) => inLanguage(infoOf(id)?.name ?? { en: id });
  const apply = (edit: Edit) => {
    onChange(edit.box);
    choose(edit.id);
    setForm(undefined);
  };

  if (form) {
    const { id } = form;
    return (
      <PieceForm
        standard={standard}
        existing={id ? { colour: pieceColour(id), piece: definitionOf(box, id) } : undefined}
        onDone={(colour, piece) =>
          apply(
            id ? corrected(box, standard, id, colour, piece) : added(box, standard, colour, piece),
          )
        }
        onCancel={() => setForm(undefined)}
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
        <>
          <button type="button" class="button" onClick={() => setForm({ id })}>
            {t("correct")}
          </button>
          <button type="button" class="button" onClick={() => apply(copied(box, standard, id))}>
            {t("copy")}
          </button>
        </>
      )}
    </div>
  );

  return (
    <div class="box-editor">
      <div class="editor-bar">
        <p role="status">{t("count", { count: count(ids) })}</p>
        <UndoButtons />
        <button type="button" class="button primary" onClick={() => setForm({})}>
          <Icon name="plus" />
          {t("new")}
        </button>
      </div>
      <p class="soft">{t(count(ids) ? "help" : "help-empty")}</p>
      <div class="box-whole">
        <button
          type="button"
          class="button"
          disabled={!count(ids)}
          onClick={() => apply({ box: emptyBox(standard) })}
        >
          {t("empty")}
        </button>
        <button
          type="button"
          class="button"
          disabled={!Object.keys(box).length}
          onClick={() => apply({ box: {} })}
        >
          {t("reset")}
        </button>
      </div>
      {COLOURS.map((colour) => {
        const some = ids.filter((id) => pieceColour(id) === colour);
        return (
          <section key={colour}>
            <h3>{t(`heading-${colour}`, { count: count(some) })}</h3>
            <div class="box-tiles">{some.map(tile)}</div>
          </section>
        );
      })}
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
