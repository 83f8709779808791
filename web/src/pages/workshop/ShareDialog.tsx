import siteText from "texts:site";
import t from "texts:workshop";
import { Problem } from "../../ui/Notices";
import { useTask } from "../../lib/useTask";
import type { Variant, VariantForm } from "../../protocol";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { ShareLink } from "../../ui/ShareLink";
import { download } from "./requests";

const LENGTHS = { name: 100, author: 100, about: 500 };
/** Some chat programs cut a message at this length. */
const LONG_LINK = 2000;

interface ShareDialogProps {
  variant: Variant;
  form: VariantForm;
  /** Whether `form`, and so its link, describes `variant` and not an earlier state of it. */
  isCurrent: boolean;
  error?: Error;
  retry: () => void;
  onChange: (variant: Variant, field: string) => void;
  onClose: () => void;
}

export function ShareDialog(props: ShareDialogProps) {
  const { variant, form, isCurrent, error, retry, onChange, onClose } = props;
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
              onInput={(event) => onChange({ ...variant, [key]: event.currentTarget.value }, key)}
            />
          </label>
        ))}
      </div>
      <div class="variant-link" aria-busy={!isCurrent}>
        {error ? (
          <>
            <Problem>{error.message}</Problem>
            <button class="button" onClick={retry}>
              {siteText("notice-again")}
            </button>
          </>
        ) : !isCurrent ? (
          <p role="status">{t("share-waiting")}</p>
        ) : (
          <>
            <a class="button primary" href={`new/${variant.game}#v=${form.code}`}>
              <Icon name="people" /> {t("open-table")}
            </a>
            {/* The game is named in the query for the link's preview, which the server makes. */}
            <ShareLink path={`variant?game=${encodeURIComponent(variant.game)}#v=${form.code}`} />
            <p class="help">{form.code.length > LONG_LINK ? t("share-long") : t("share-help")}</p>
          </>
        )}
      </div>
      <button class="button" aria-busy={isBusy} onClick={() => run(() => download(variant))}>
        <Icon name="download" /> {t("download")}
      </button>
      <Problem>{problem}</Problem>
    </Dialog>
  );
}
