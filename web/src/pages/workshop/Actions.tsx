import { useEffect, useState } from "preact/hooks";
import siteText from "texts:site";
import t from "texts:workshop";
import { Problem } from "../../ui/Notices";
import { useTask } from "../../lib/useTask";
import type { Variant, VariantForm } from "../../protocol";
import { Icon } from "../../ui/Icon";
import { unbroken } from "../../lib/texts";
import { withKind } from "./edits";
import { FairnessButton } from "./Fairness";
import { playBots } from "./requests";
import { ShareDialog } from "./ShareDialog";

interface ActionsProps {
  variant: Variant;
  form: VariantForm;
  isCurrent: boolean;
  error?: Error;
  retry: () => void;
  onChange: (variant: Variant, field?: string) => void;
}

/** Shows the editor's buttons, or why the variant cannot be played and the swaps that fix it. */
export function Actions({ variant, form, isCurrent, error, retry, onChange }: ActionsProps) {
  const [isSharing, setSharing] = useState(false);
  const { isBusy, problem, run, clear } = useTask();
  useEffect(clear, [variant]);
  const mends = form.problem?.mends.map((swap) => {
    const role = form.roles.find((each) => each.role === swap.role)!;
    const kind = role.kinds.find((each) => each.kind === swap.kind)!;
    return (
      <button
        key={`${role.role} ${kind.kind}`}
        class="button"
        onClick={() => isCurrent && onChange(withKind(variant, role, kind))}
      >
        <small>{role.label}</small> {kind.name}
      </button>
    );
  });
  return (
    <footer class="editor-actions">
      <Problem>{unbroken(error?.message ?? form.problem?.text ?? problem ?? "")}</Problem>
      {error && (
        <button class="button" onClick={retry}>
          {siteText("notice-again")}
        </button>
      )}
      {!error && mends && <div class="mends">{mends}</div>}
      <div class="editor-buttons" hidden={Boolean(error ?? form.problem)}>
        <FairnessButton variant={variant} onChange={onChange} />
        <button class="button gold" aria-busy={isBusy} onClick={() => run(() => playBots(variant))}>
          <Icon name="play" /> {t("try")}
        </button>
        <button class="button primary" onClick={() => setSharing(true)}>
          <Icon name="send" /> {t("share")}
        </button>
      </div>
      {isSharing && (
        <ShareDialog
          {...{ variant, form, isCurrent, error, retry, onChange }}
          onClose={() => setSharing(false)}
        />
      )}
    </footer>
  );
}
