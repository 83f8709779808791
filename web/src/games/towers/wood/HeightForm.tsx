import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import lengthsText from "texts:lengths";
import t from "texts:wood";
import type { ChoiceInfo } from "../../../protocol";
import { withAmount } from "../../../ui/ChoiceBar";
import {
  chooseUnit,
  chosenUnit,
  lengthText,
  likelyReadings,
  readHeight,
  UNITS,
} from "../../../lib/lengths";
import "./forms.css";

interface HeightFormProps {
  /** The move that takes the height. */
  choice: ChoiceInfo;
  /** A height outside this range is queried before it is sent. */
  likely: number[];
  /** The tower's last height, or 0. */
  was?: number;
  onPlay: (move: string) => void;
  children?: ComponentChildren;
}

/** A field for a height, in the player's unit. An unlikely height must be confirmed. */
export function HeightForm({ choice, likely, was = 0, onPlay, children }: HeightFormProps) {
  const field = useRef<HTMLInputElement>(null);
  const id = useId();
  const [text, setText] = useState("");
  const [queried, setQueried] = useState<number | null>(null);
  const unit = chosenUnit.value;
  const height = readHeight(text, unit);
  const allowed = [Number(choice.args.at(-1)), choice.up_to ?? Infinity] as const;
  const isQueried = height !== null && queried === height;
  const play = (millimetres: number) => onPlay(withAmount(choice, millimetres));

  useEffect(() => field.current?.focus(), []);
  const submit = (event: Event) => {
    event.preventDefault();
    if (height === null) field.current?.focus();
    else if (isWithin(height, likely)) play(height);
    else {
      setQueried(height);
      // A phone's keyboard would hide the answers.
      if (matchMedia("(pointer: coarse)").matches) field.current?.blur();
    }
  };

  let reading = t("example", { unit });
  if (isQueried && !isWithin(height, allowed)) {
    const [low, high] = [lengthText(allowed[0], unit), lengthText(allowed[1], unit)];
    reading = t("out-of-range", { low, high });
  } else if (isQueried) {
    const id = height < likely[0]! ? "unlikely-low" : "unlikely-high";
    reading = t(id, { height: lengthText(height, unit) });
  } else if (height !== null) {
    reading = t("reading", { height: lengthText(height, unit) });
  }

  return (
    <form class="wood-form" onSubmit={submit}>
      <div class="height-entry">
        <input
          ref={field}
          class="field"
          type="text"
          // A phone's number pad has no slash for fractions.
          inputMode={unit === "in" ? "text" : "decimal"}
          enterKeyHint="done"
          autocomplete="off"
          maxLength={24}
          aria-label={t("height")}
          aria-describedby={id}
          aria-invalid={height === null && text !== ""}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <UnitPicker />
        {!isQueried && (
          <button class="button gold" aria-disabled={height === null}>
            {t("confirm")}
          </button>
        )}
      </div>
      <p id={id} class={isQueried ? "height-reading problem" : "height-reading"} role="status">
        {reading} {was > 0 && t("was", { height: lengthText(was, unit) })}
      </p>
      {(isQueried || children) && (
        <div class="wood-buttons">
          {children}
          {isQueried &&
            likelyReadings(text, likely).map(([other, otherUnit]) => (
              <button type="button" class="button gold" onClick={() => play(other)}>
                {t("meant", { height: lengthText(other, otherUnit) })}
              </button>
            ))}
          {isQueried && isWithin(height, allowed) && (
            <button type="button" class="button" onClick={() => play(height)}>
              {t("keep", { height: lengthText(height, unit) })}
            </button>
          )}
        </div>
      )}
    </form>
  );
}

function isWithin(height: number, [low = 0, high = Infinity]: readonly number[]): boolean {
  return low <= height && height <= high;
}

function UnitPicker() {
  return (
    <select
      class="field"
      aria-label={t("unit")}
      value={chosenUnit.value}
      onChange={(event) => chooseUnit(UNITS[event.currentTarget.selectedIndex]!)}
    >
      {UNITS.map((unit) => (
        <option value={unit}>{lengthsText(`unit-${unit}`)}</option>
      ))}
    </select>
  );
}
