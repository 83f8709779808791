import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import t from "texts:site";
import { Icon } from "./Icon";
import logo from "./logo.svg";
import { chooseLanguage, language, LANGUAGES } from "../lib/language";
import "./site.css";

export function HomeLink({ children }: { children?: ComponentChildren }) {
  return (
    <a class="home-link" href="./" aria-label={t("site-home")} title={t("site-home")}>
      <img src={logo} alt="" width={36} height={36} />
      {children}
    </a>
  );
}

/** Shows a button for the other language or, if there are more than two, a list. */
export function LanguageSwitch({ look = "quiet" }: { look?: string }) {
  const others = [...LANGUAGES].filter(([code]) => code !== language.value);
  if (others.length > 1) {
    return (
      <select
        class={`button ${look}`}
        aria-label={t("site-language")}
        value={language.value}
        onChange={(event) => chooseLanguage(event.currentTarget.value)}
      >
        {[...LANGUAGES].map(([code, { name }]) => (
          <option value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    );
  }
  return others.map(([code, { name }]) => (
    <button class={`button ${look}`} lang={code} onClick={() => chooseLanguage(code)}>
      <Icon name="globe" />
      {name}
    </button>
  ));
}

/** Wraps the page's content. It takes the focus after a navigation removes the focused link. */
export function Main(props: { class: string; children: ComponentChildren }) {
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, []);
  return <main ref={main} tabIndex={-1} {...props} />;
}

/** Adds the header and the footer, which every page has except the games. */
export function Site({ children }: { children: ComponentChildren }) {
  return (
    <div class="site">
      <header class="site-header">
        <HomeLink>Chiche</HomeLink>
        <LanguageSwitch />
        <a class="button quiet" href="you">
          <Icon name="person" />
          {t("site-you")}
        </a>
      </header>
      <Main class="site-main">{children}</Main>
      <footer class="site-footer">
        <a href="screen">{t("site-screen")}</a>
        <a href="replay">{t("site-open")}</a>
        <a href="print">{t("site-print")}</a>
        <p class="soft">{t("site-notice")}</p>
      </footer>
    </div>
  );
}
