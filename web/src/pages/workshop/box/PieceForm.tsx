import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import t from "texts:box";
import { Problem } from "../../../ui/Notices";
import { inLanguage, language } from "../../../lib/language";
import type { PieceInfo } from "../../../protocol";
import type { PieceColour } from "../../../ui/pieceNames";
import { added, emptyBox, without, type Definition, type Standard } from "./box";
import { ColourPicker } from "./ColourPicker";
import { Picture } from "./Picture";
import { fetchOwnPieces } from "./pieces";

/** The meaning of each number in a shape's `size`. */
const SHAPES = {
  box: ["length", "width", "height"],
  cylinder: ["diameter", "height"],
  cone: ["diameter", "height"],
  wedge: ["length", "width", "height"],
  ball: ["diameter"],
  dome: ["diameter"],
} as const;
type Shape = keyof typeof SHAPES;

/** Stands for a shape that the form cannot describe, such as that of a standard piece. */
const UNCHANGED = "unchanged";
const FIRST_LENGTHS = { length: "50", width: "30", height: "20", diameter: "30" };
/** The keys of a definition that give its shape. */
const SHAPE_KEYS = ["like", "shape", "size", "outline", "depth", "lean"];
const TYPING_PAUSE = 250;

/** A piece that is in the box already. */
export interface Existing {
  colour: PieceColour;
  piece: Definition;
}

interface PieceFormProps {
  standard: Standard;
  existing?: Existing;
  onDone: (colour: PieceColour, piece: Definition) => void;
  onCancel: () => void;
}

/** Returns what the form's fields hold at first. */
function fieldsOf(piece: Definition | undefined) {
  if (!piece) return { shape: "box" as const, lengths: FIRST_LENGTHS, name: "" };
  const name = (piece[language.value] ?? piece.en ?? piece.fr ?? "") as string;
  const { shape, size } = piece as { shape?: Shape; size?: number[] };
  if (!(shape && shape in SHAPES && Array.isArray(size)) || piece.like) {
    return { shape: UNCHANGED, lengths: FIRST_LENGTHS, name } as const;
  }
  const given = SHAPES[shape].map((side, place) => [side, String(size[place])] as const);
  return { shape, lengths: { ...FIRST_LENGTHS, ...Object.fromEntries(given) }, name };
}

/** Asks for the shape, sizes and name of a new or existing piece, and draws it as they are typed. */
export function PieceForm({ standard, existing, onDone, onCancel }: PieceFormProps) {
  const [start] = useState(() => fieldsOf(existing?.piece));
  const [shape, setShape] = useState<Shape | typeof UNCHANGED>(start.shape);
  const [lengths, setLengths] = useState(start.lengths);
  const [colour, setColour] = useState(existing?.colour ?? "white");
  const [name, setName] = useState(start.name);
  const [shown, setShown] = useState<{ info?: PieceInfo; problem?: string }>({});
  const [isSent, setSent] = useState(false);
  const first = useRef<HTMLSelectElement>(null);
  useLayoutEffect(() => first.current?.focus(), []);

  const sides = shape === UNCHANGED ? [] : SHAPES[shape];
  const size = sides.map((side) => Number(lengths[side].replace(",", ".").trim() || NaN));
  // What the player has not changed is kept, such as a friction or a second name from a file.
  const replaced = [
    ...(shape === start.shape ? [] : SHAPE_KEYS),
    ...(name === start.name ? [] : ["en", "fr"]),
  ];
  const piece = {
    ...without(existing?.piece ?? {}, ...replaced),
    ...(shape !== UNCHANGED && { shape, size }),
    ...(name !== start.name && name.trim() && { en: name.trim() }),
  };
  const shapeName =
    shape === UNCHANGED ? shown.info && inLanguage(shown.info.name) : t(`shape-${shape}`);
  const shapes = [...new Set([...(Object.keys(SHAPES) as Shape[]), start.shape])];

  // The piece goes in the box only once the server has accepted its shape.
  useEffect(() => {
    let isWanted = true;
    const draw = async () => {
      try {
        if (!size.every((mm) => Number.isFinite(mm) && mm > 0)) throw new Error(t("not-number"));
        // An error calls a piece by its name, or else by an id that the player has never seen.
        const named = shape === UNCHANGED ? piece : { en: shapeName, ...piece };
        const { box, id } = added(emptyBox(standard), standard, colour, named);
        const info = (await fetchOwnPieces(box)).get(id!);
        if (isWanted && isSent) onDone(colour, piece);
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
    <form class="box-new" aria-label={t(existing ? "correct" : "new")} onSubmit={submit}>
      <Picture piece={shown.info} />
      <label>
        {t("shape")}
        <select
          ref={first}
          class="field"
          value={shape}
          onChange={(event) => setShape(event.currentTarget.value as typeof shape)}
        >
          {shapes.map((each) => (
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
          placeholder={shapeName}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <div class="box-lengths">
        {sides.map((side) => (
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
        <button class="button primary">{t(existing ? "save" : "add")}</button>
      </div>
    </form>
  );
}
