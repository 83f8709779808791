// The one undo history of an editor, which its dialogs share.

import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import t from "texts:workshop";
import { IconButton } from "../../ui/Icon";
import { isSame } from "./edits";

/** Each is missing when there is no step to take in that direction. */
interface Steps {
  undo?: () => void;
  redo?: () => void;
}

interface History<Value> {
  past: Value[];
  future: Value[];
  /** The field that was changed last. */
  field?: string;
}

export const UndoContext = createContext<Steps>({});

/**
 * Records the changes to `value`, so that they can be undone and redone through `setValue`.
 * Successive changes that name the same `field`, such as the letters of a name, are one step.
 */
export function useHistory<Value extends object>(value: Value, setValue: (value: Value) => void) {
  const [{ past, future, field }, setHistory] = useState<History<Value>>({ past: [], future: [] });
  const go = (to: Value, history: History<Value>) => {
    setHistory(history);
    setValue(to);
  };
  const change = (changed: Value, changedField?: string) => {
    if (isSame(changed, value)) return;
    const isSameStep = changedField !== undefined && changedField === field;
    go(changed, { past: isSameStep ? past : [...past, value], future: [], field: changedField });
  };
  const [previous, next] = [past.at(-1), future[0]];
  const steps: Steps = {
    undo: previous && (() => go(previous, { past: past.slice(0, -1), future: [value, ...future] })),
    redo: next && (() => go(next, { past: [...past, value], future: future.slice(1) })),
  };
  /** Makes the present value a step to go back to, before it is replaced from outside. */
  const record = () => setHistory({ past: [...past, value], future: [] });
  return { change, record, steps };
}

export function UndoButtons() {
  const { undo, redo } = useContext(UndoContext);
  return (
    <span class="undo-buttons">
      <IconButton icon="undo" label={t("undo")} disabled={!undo} onClick={() => undo?.()} />
      <IconButton icon="redo" label={t("redo")} disabled={!redo} onClick={() => redo?.()} />
    </span>
  );
}
