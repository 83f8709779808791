import { useState } from "preact/hooks";
import t from "texts:player";
import { navigate } from "../../lib/router";
import { Problem } from "../../ui/Notices";
import "./you.css";

/** Returns the page of this site that a pasted text links to, or null if it has no such link. */
function pageIn(text: string): string | null {
  const token = /(?:link=|^\s*)([\w-]{32,64})/.exec(text)?.[1];
  if (token) return `you#link=${token}`;
  const start = text.indexOf(document.baseURI);
  return start < 0
    ? null
    : text
        .slice(start)
        .split(/\s/)[0]!
        .replace(/[^\w/-]+$/, "");
}

/** Opens an invitation or a private link. An installed app has no address bar to paste one in. */
export function PasteLink() {
  const [text, setText] = useState("");
  const [isRefused, setRefused] = useState(false);
  const submit = (event: Event) => {
    event.preventDefault();
    const page = pageIn(text);
    setRefused(!page);
    if (page) navigate(page);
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
      <Problem>{isRefused && t("paste-refused", { site: document.baseURI })}</Problem>
    </form>
  );
}
