import type { ComponentChildren } from "preact";
import { useTask } from "../../lib/useTask";
import type { PartyCommand } from "../../protocol";
import { Problem } from "../../ui/Notices";
import type { PartySession } from "./session";

interface CommandButtonProps {
  session: PartySession;
  command: PartyCommand;
  look?: string;
  onDone?: () => void;
  children: ComponentChildren;
}

/** Shows a button that sends one command to a party and, if it is refused, the reason. */
export function CommandButton({
  session,
  command,
  look = "",
  onDone,
  children,
}: CommandButtonProps) {
  const { isBusy, problem, run } = useTask();
  return (
    <>
      <button
        type="button"
        class={`button ${look}`}
        aria-busy={isBusy}
        onClick={() => run(() => session.command(command).then(onDone))}
      >
        {children}
      </button>
      <Problem>{problem}</Problem>
    </>
  );
}
