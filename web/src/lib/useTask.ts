import { useSignal } from "@preact/signals";

/** Runs a button's async task and keeps its error. Clicks are ignored while the task runs. */
export function useTask() {
  const isBusy = useSignal(false);
  const problem = useSignal<string | null>(null);
  const run = (task: () => Promise<void>): void => {
    if (isBusy.value) return;
    isBusy.value = true;
    problem.value = null;
    task()
      .catch((error: Error) => (problem.value = error.message))
      .finally(() => (isBusy.value = false));
  };
  const clear = (): void => void (problem.value = null);
  return { isBusy: isBusy.value, problem: problem.value, run, clear };
}
