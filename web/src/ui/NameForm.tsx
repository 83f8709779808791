import { useState } from "preact/hooks";
import { useTask } from "../lib/useTask";
import { NameField } from "./NameField";
import { Problem } from "./Notices";
import "./lobby.css";

interface NameFormProps {
  label: string;
  action: string;
  /** The name to show until the player types. */
  initial?: string;
  /** Takes the name. If it throws, the error is shown and the name stays in the field. */
  onName: (name: string) => Promise<void>;
}

/** Asks for a name. The field keeps the focus, so that several can be typed in a row. */
export function NameForm({ label, action, initial = "", onName }: NameFormProps) {
  const [typed, setTyped] = useState<string>();
  const { isBusy, problem, run } = useTask();
  const name = typed ?? initial;
  const submit = (event: Event) => {
    event.preventDefault();
    run(async () => {
      await onName(name.trim());
      // The next name may have been typed meanwhile.
      setTyped((now) => ((now ?? name) === name ? "" : now));
    });
  };
  return (
    <form class="name-form" onSubmit={submit}>
      <NameField label={label} value={name} onInput={setTyped} takesFocus />
      <button class="button primary" aria-busy={isBusy}>
        {action}
      </button>
      <Problem>{problem}</Problem>
    </form>
  );
}
