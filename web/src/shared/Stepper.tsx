import { useLayoutEffect, useRef } from "preact/hooks";
import t from "texts:site";
import { IconButton } from "./Icon";

interface StepperProps {
  label: string;
  value: number;
  low: number;
  high: number;
  /** How far one tap goes. */
  step?: number;
  onChange: (value: number) => void;
}

/** A whole number from `low` to `high`, tapped up and down or typed. */
export function Stepper({ label, value, low, high, step = 1, onChange }: StepperProps) {
  const input = useRef<HTMLInputElement>(null);
  // What is being typed is left alone, unless the number has changed under it.
  useLayoutEffect(() => {
    if (input.current!.valueAsNumber !== value) input.current!.value = String(value);
  }, [value]);
  const settle = (field: HTMLInputElement) => {
    const typed = Math.round(field.valueAsNumber);
    const settled = Number.isNaN(typed) ? value : Math.min(high, Math.max(low, typed));
    field.value = String(settled);
    onChange(settled);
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
        onInput={({ currentTarget: field }) => field.value && field.validity.valid && settle(field)}
        onChange={(event) => settle(event.currentTarget)}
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
