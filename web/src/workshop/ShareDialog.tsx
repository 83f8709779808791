import t from "texts:workshop";
import { Problem } from "../app/Notices";
import { useTask } from "../app/useTask";
import type { Variant, VariantForm } from "../protocol";
import { Dialog } from "../shared/Dialog";
import { Icon } from "../shared/Icon";
import { ShareLink } from "../table/ShareLink";
import { download } from "./requests";

const LENGTHS = { name: 100, author: 100, about: 500 };
/** Some chat programs cut a message at this length. */
const LONG_LINK = 2000;

interface ShareDialogProps {
  variant: Variant;
  form: VariantForm;
  isCurrent: boolean;
  onChange: (variant: Variant) => void;
  onClose: () => void;
}

export function ShareDialog({ variant, form, isCurrent, onChange, onClose }: ShareDialogProps) {
  const { isBusy, problem, run } = useTask();
  return (
    <Dialog title={t("share")} onClose={onClose}>
      <div class="variant-texts">
        {(["name", "author", "about"] as const).map((key) => (
          <label key={key} class="labelled">
            {t(key)}
            <input
              class="field"
              dir="auto"
              maxLength={LENGTHS[key]}
              value={variant[key] ?? ""}
              onInput={(event) => onChange({ ...variant, [key]: event.currentTarget.value })}
            />
          </label>
        ))}
      </div>
      <div class="variant-link" aria-busy={!isCurrent}>
        <a class="button primary" href={`new/${variant.game}#v=${form.code}`}>
          <Icon name="people" /> {t("open-table")}
        </a>
        <ShareLink path={`variant#v=${form.code}`} />
        <p class="help">{form.code.length > LONG_LINK ? t("share-long") : t("share-help")}</p>
      </div>
      <button class="button" aria-busy={isBusy} onClick={() => run(() => download(variant))}>
        <Icon name="download" /> {t("download")}
      </button>
      <Problem>{problem}</Problem>
    </Dialog>
  );
}
