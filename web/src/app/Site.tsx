import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../shared/Icon";
import logo from "../shared/logo.svg";
import { chooseLanguage, defineTexts, language } from "../shared/texts";
import "./site.css";

const t = defineTexts({
  en: {
    home: "Chiche: all the games",
    open: "Open a game record",
    print: "Print boards and cards",
    notice:
      "Basari and Bausack belong to their authors and publishers. Chiche is an unofficial project with its own art.",
  },
  fr: {
    home: "Chiche : tous les jeux",
    open: "Ouvrir une partie enregistrée",
    print: "Imprimer plateaux et cartes",
    notice:
      "Basari et Bausack appartiennent à leurs auteurs et éditeurs. Chiche est un projet non officiel, aux illustrations originales.",
  },
});

export function HomeLink({ children }: { children?: ComponentChildren }) {
  return (
    <a class="home-link" href="./" aria-label={t.home} title={t.home}>
      <img src={logo} alt="" width={36} height={36} />
      {children}
    </a>
  );
}

export function LanguageSwitch({ look = "quiet" }: { look?: string }) {
  const other = language.value === "en" ? "fr" : "en";
  return (
    <button class={`button ${look}`} lang={other} onClick={() => chooseLanguage(other)}>
      <Icon name="globe" />
      {other === "fr" ? "Français" : "English"}
    </button>
  );
}

/** The page's content. It takes the focus from the link that led here, which is gone. */
export function Main(props: { class: string; children: ComponentChildren }) {
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, []);
  return <main ref={main} tabIndex={-1} {...props} />;
}

/** The header and footer of every page but a game's. */
export function Site({ children }: { children: ComponentChildren }) {
  return (
    <div class="site">
      <header class="site-header">
        <HomeLink>Chiche</HomeLink>
        <LanguageSwitch />
      </header>
      <Main class="site-main">{children}</Main>
      <footer class="site-footer">
        <a class="button quiet" href="replay">
          <Icon name="file" />
          {t.open}
        </a>
        <a class="button quiet" href="print">
          <Icon name="print" />
          {t.print}
        </a>
        <p class="soft">{t.notice}</p>
      </footer>
    </div>
  );
}
