import { useState } from "preact/hooks";
import t from "texts:lobby";
import { api } from "../../lib/api";
import { navigate } from "../../lib/router";
import { useTask } from "../../lib/useTask";
import type { FoundParty } from "../../protocol";
import { Problem } from "../../ui/Notices";

const CODE_LENGTH = 6;

/** Takes a party's short code, and goes to the party as soon as the code is whole. */
export function CodeField({ page = "" }: { page?: "" | "/screen" }) {
  const [code, setCode] = useState("");
  const { isBusy, problem, run, clear } = useTask();
  const find = (wanted: string) =>
    run(async () => navigate(`p/${(await api<FoundParty>(`codes/${wanted}`)).party}${page}`));
  const type = (field: HTMLInputElement) => {
    field.value = field.value.replace(/[^a-z\d]/gi, "").slice(0, CODE_LENGTH);
    setCode(field.value);
    clear();
    if (field.value.length === CODE_LENGTH) find(field.value);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    if (code) find(code);
  };
  return (
    <form class="code-field" onSubmit={submit} aria-busy={isBusy}>
      <input
        class="field"
        aria-label={t("home-code")}
        placeholder={t("home-code")}
        autocomplete="off"
        autocapitalize="characters"
        autocorrect="off"
        spellcheck={false}
        enterKeyHint="go"
        value={code}
        onInput={(event) => type(event.currentTarget)}
      />
      <Problem>{problem}</Problem>
    </form>
  );
}
