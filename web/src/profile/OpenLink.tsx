import { useEffect, useState } from "preact/hooks";
import t from "texts:you";
import { Pending, Problem } from "../app/Notices";
import { navigate } from "../app/router";
import { useLoaded } from "../app/useLoaded";
import { useTask } from "../app/useTask";
import type { Profile } from "../protocol";
import { api } from "../shared/api";
import { openLink } from "./devices";
import { profile, profileToken } from "./profile";

/** Chat programs glue punctuation to links, so only what looks like a token is taken. */
function tokenIn(text: string): string {
  return /[\w-]{32,64}/.exec(text.split("link=").at(-1)!)?.[0] ?? "";
}

/** A link may be someone else's, so nothing is taken over or added without a tap. */
export function OpenLink({ text, onClose }: { text: string; onClose: () => void }) {
  const token = tokenIn(text);
  const { value: offered, error } = useLoaded(
    () => api<Profile>("profile", undefined, { token }),
    [],
  );
  const { isBusy, problem, run } = useTask();
  const [own] = useState(profile.value);
  const [isOpen] = useState(token === profileToken());
  useEffect(() => void (isOpen && onClose()), []);
  if (!offered || isOpen) return <Pending error={error} />;

  const hasOwn = own && own.tables.length + own.bests.length + Object.keys(own.variants).length > 0;
  const open = (merges: boolean) => () =>
    run(async () => {
      await openLink(token, merges);
      onClose();
      navigate("./");
    });
  return (
    <section class="panel" aria-busy={isBusy}>
      <h1>{offered.name ? t("open-as", { name: offered.name }) : t("open-unnamed")}</h1>
      <p>{t("open-help", { count: offered.tables.length })}</p>
      {hasOwn && <p>{t("open-own", { count: own.tables.length })}</p>}
      <Problem>{problem}</Problem>
      <button class="button primary" onClick={open(true)}>
        {hasOwn ? t("open-merge") : t("open")}
      </button>
      {hasOwn && (
        <button class="button" onClick={open(false)}>
          {t("open-apart")}
        </button>
      )}
      <button class="button quiet" onClick={onClose}>
        {t("open-not-mine")}
      </button>
    </section>
  );
}

/** A page on an iPhone's home screen has storage of its own, and no address bar. */
export function PasteLink({ onPaste }: { onPaste: (text: string) => void }) {
  const [text, setText] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    onPaste(text);
  };
  return (
    <form class="you-field" onSubmit={submit}>
      <label class="labelled">
        {t("paste")}
        <input
          class="field"
          required
          autocomplete="off"
          autocapitalize="off"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <button class="button">{t("paste-open")}</button>
    </form>
  );
}
