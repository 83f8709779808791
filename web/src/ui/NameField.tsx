import { useEffect, useRef } from "preact/hooks";

const LONGEST_NAME = 32;

interface NameFieldProps {
  label: string;
  value: string;
  onInput: (name: string) => void;
  takesFocus?: boolean;
}

export function NameField({ label, value, onInput, takesFocus }: NameFieldProps) {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (takesFocus) field.current?.focus({ preventScroll: true });
  }, []);
  return (
    <label class="labelled">
      {label}
      <input
        ref={field}
        class="field"
        required
        maxLength={LONGEST_NAME}
        autocomplete="nickname"
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}
