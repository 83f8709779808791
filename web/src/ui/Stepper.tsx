import { useLayoutEffect, useRef } from "preact/hooks";
import t from "texts:site";
import { IconButton } from "./Icon";

interface StepperProps {
  label: string;
  value: number;
  low: number;
  high: number;
  /** The amount that one tap adds or subtracts. */
  step?: number;
  onChange: (value: number) => void;
}

/** Edits a whole number from `low` to `high`, by − and + buttons or by typing. */
export function Stepper({ label, value, low, high, step = 1, onChange }: StepperProps) {
  const input = useRef<HTMLInputElement>(null);
  // The field's text is replaced only if the value differs, so that typing is not disturbed.
  useLayoutEffect(() => {
    if (input.current!.valueAsNumber !== value) input.current!.value = String(value);
  }, [value]);
  const commit = (field: HTMLInputElement) => {
    const typed = Math.round(field.valueAsNumber);
    const clamped = Number.isNaN(typed) ? value : Math.min(high, Math.max(low, typed));
    field.value = String(clamped);
    onChange(clamped);
  };
  return (
    <span class="stepper" role="group" aria-label={label}>
      <IconButton
        icon="minus"
        look=""
        label={t("stepper-less")}
        disabled={value <= low}
        onClick={() => onChange(Math.max(low, value - step))}
      />
      <input
        class="field"
        type="number"
        inputMode="numeric"
        aria-label={label}
        min={low}
        max={high}
        ref={input}
        onInput={({ currentTarget: field }) => field.value && field.validity.valid && commit(field)}
        onChange={(event) => commit(event.currentTarget)}
      />
      <IconButton
        icon="plus"
        look=""
        label={t("stepper-more")}
        disabled={value >= high}
        onClick={() => onChange(Math.min(high, value + step))}
      />
    </span>
  );
}
