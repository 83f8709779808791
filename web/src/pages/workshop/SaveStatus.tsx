import t from "texts:workshop";
import type { Draft } from "../../player/drafts";

/** Says whether a variant's edits have reached the server. `news` is shown instead of “Saved”. */
export function SaveStatus({ draft, news }: { draft: Draft<"variant">; news?: string }) {
  const status = draft.status.value;
  const isProblem = status === "refused" || status === "unkept";
  const text = status && t(`save-${status}`, { why: draft.refusal.value });
  return (
    <p class={isProblem ? "problem" : "help"} role="status">
      {!status || status === "saved" ? (news ?? text) : text}
    </p>
  );
}
