import t from "texts:screen";
import { navigate } from "../../lib/router";
import { useTask } from "../../lib/useTask";
import { useTitle } from "../../lib/useTitle";
import { Problem } from "../../ui/Notices";
import { CodeField } from "../home/CodeField";
import { openParty } from "../party/session";
import "./screen.css";

/** Turns this device into a big screen, for a new party or for one whose code is typed. */
export function OpenScreenPage() {
  const { isBusy, problem, run } = useTask();
  const open = async () => navigate(`p/${await openParty()}/screen`, { replaces: true });
  useTitle(t("title"));
  return (
    <section class="open-screen panel">
      <h1>{t("title")}</h1>
      <p>{t("pitch")}</p>
      <button class="button primary" aria-busy={isBusy} onClick={() => run(open)}>
        {t("open")}
      </button>
      <p class="help">{t("open-help")}</p>
      <Problem>{problem}</Problem>
      <h2>{t("code")}</h2>
      <CodeField page="/screen" />
    </section>
  );
}
