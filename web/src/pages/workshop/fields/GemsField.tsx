import t from "texts:workshop";
import { countOf, Gem, GEM_COLOURS } from "../../../ui/Gem";
import { Stepper } from "../../../ui/Stepper";

const MOST_OF_A_COLOUR = 99;

interface GemsFieldProps {
  label: string;
  gems: string;
  onChange: (gems: string) => void;
}

/** Edits a set of gems such as "RRB", as a number of each colour. */
export function GemsField({ label, gems, onChange }: GemsFieldProps) {
  const withCount = (changed: string, count: number) =>
    GEM_COLOURS.map((each) => each.repeat(each === changed ? count : countOf(gems, each))).join("");
  return (
    <div class="option-steppers">
      {GEM_COLOURS.map((colour) => (
        <span key={colour}>
          <Gem colour={colour} />
          <Stepper
            label={`${label}, ${t(`colour-${colour}`)}`}
            low={0}
            high={MOST_OF_A_COLOUR}
            value={countOf(gems, colour)}
            onChange={(count) => onChange(withCount(colour, count))}
          />
        </span>
      ))}
    </div>
  );
}
