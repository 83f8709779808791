import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import t from "texts:box";
import { Problem } from "../../app/Notices";
import type { PieceInfo } from "../../protocol";
import type { PieceColour } from "../../shared/pieceNames";
import { added, type Definition, type Standard } from "./box";
import { ColourPicker } from "./ColourPicker";
import { Picture } from "./Picture";
import { emptyBox, fetchOwnPieces } from "./pieces";

/** What the numbers of each shape's `size` are. */
const SHAPES = {
  box: ["length", "width", "height"],
  cylinder: ["diameter", "height"],
  cone: ["diameter", "height"],
  wedge: ["length", "width", "height"],
  ball: ["diameter"],
  dome: ["diameter"],
} as const;
type Shape = keyof typeof SHAPES;

const FIRST_LENGTHS = { length: "50", width: "30", height: "20", diameter: "30" };
const TYPING_PAUSE = 250;

interface NewPieceProps {
  standard: Standard;
  onAdd: (colour: PieceColour, piece: Definition) => void;
  onCancel: () => void;
}

/** A simple shape with its sizes and name, drawn as it is typed. */
export function NewPiece({ standard, onAdd, onCancel }: NewPieceProps) {
  const [shape, setShape] = useState<Shape>("box");
  const [lengths, setLengths] = useState(FIRST_LENGTHS);
  const [colour, setColour] = useState<PieceColour>("white");
  const [name, setName] = useState("");
  const [shown, setShown] = useState<{ info?: PieceInfo; problem?: string }>({});
  const [isSent, setSent] = useState(false);
  const first = useRef<HTMLSelectElement>(null);
  useLayoutEffect(() => first.current?.focus(), []);

  const size = SHAPES[shape].map((side) => Number(lengths[side].replace(",", ".").trim() || NaN));
  const piece = { shape, size, ...(name.trim() && { en: name.trim() }) };

  // Nothing is added until the server has drawn it.
  useEffect(() => {
    let isWanted = true;
    const draw = async () => {
      try {
        if (!size.every((mm) => Number.isFinite(mm) && mm > 0)) throw new Error(t("not-number"));
        const { box, id } = added(emptyBox(standard), standard, colour, piece);
        const info = (await fetchOwnPieces(box)).get(id!);
        if (isWanted && isSent) onAdd(colour, piece);
        else if (isWanted) setShown({ info });
      } catch (error) {
        if (!isWanted) return;
        setShown({ problem: (error as Error).message });
        setSent(false);
      }
    };
    const timer = setTimeout(() => void draw(), isSent ? 0 : TYPING_PAUSE);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [JSON.stringify(piece), colour, isSent]);

  const submit = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
    setSent(true);
  };

  return (
    <form class="box-new" aria-label={t("new")} onSubmit={submit}>
      <Picture piece={shown.info} />
      <label>
        {t("shape")}
        <select
          ref={first}
          class="field"
          value={shape}
          onChange={(event) => setShape(event.currentTarget.value as Shape)}
        >
          {(Object.keys(SHAPES) as Shape[]).map((each) => (
            <option value={each}>{t(`shape-${each}`)}</option>
          ))}
        </select>
      </label>
      <label>
        {t("name")}
        <input
          class="field"
          dir="auto"
          autocomplete="off"
          placeholder={t(`shape-${shape}`)}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <div class="box-lengths">
        {SHAPES[shape].map((side) => (
          <label key={side}>
            {t(`side-${side}`)}
            <input
              class="field"
              inputMode="decimal"
              autocomplete="off"
              value={lengths[side]}
              onInput={(event) => setLengths({ ...lengths, [side]: event.currentTarget.value })}
            />
          </label>
        ))}
      </div>
      <ColourPicker value={colour} onPick={setColour} />
      <Problem>{shown.problem}</Problem>
      <div class="box-new-buttons">
        <button type="button" class="button" onClick={onCancel}>
          {t("cancel")}
        </button>
        <button class="button primary">{t("add")}</button>
      </div>
    </form>
  );
}
