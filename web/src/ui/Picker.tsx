import { useId } from "preact/hooks";
import "./picker.css";

interface PickerProps<Value> {
  label: string;
  values: readonly Value[];
  name: (value: Value) => string;
  help?: string;
  value: Value;
  onPick: (value: Value) => void;
}

/** Shows a row of radio buttons for picking one of a few values. */
export function Picker<Value>({ label, values, name, help, value, onPick }: PickerProps<Value>) {
  const id = useId();
  return (
    <fieldset class="picker" aria-describedby={help && id}>
      <legend>{label}</legend>
      <div>
        {values.map((each, index) => (
          <label key={index}>
            <input type="radio" name={id} checked={each === value} onChange={() => onPick(each)} />
            {name(each)}
          </label>
        ))}
      </div>
      {help && (
        <p id={id} class="help">
          {help}
        </p>
      )}
    </fieldset>
  );
}
