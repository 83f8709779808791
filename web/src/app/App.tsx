import { Fragment } from "preact";
import t from "texts:site";
import { HomePage } from "../pages/home/HomePage";
import { useGame } from "../lib/games";
import { DeadEnd, Lazy } from "../ui/Notices";
import { path } from "../lib/router";
import { departures } from "../player/profile";
import { PlayerWarnings } from "../player/Warnings";
import { Site } from "../ui/Site";
import { useTitle } from "../lib/useTitle";

export function App() {
  const [page = "", id, part] = path.value.split("/");
  // The page is mounted again when its player signs out, so that it shows nothing of theirs.
  const key = `${departures.value} ${path.value}`;
  return (
    <>
      <Fragment key={key}>{gamePage(page, id, part) ?? <Site>{sitePage(page, id)}</Site>}</Fragment>
      <PlayerWarnings />
    </>
  );
}

/** Returns a page that fills the screen, or null if `page` is not one of those. */
function gamePage(page: string, id: string | undefined, part: string | undefined) {
  if (page === "t" && id) {
    return (
      <Lazy load={() => import("../pages/table/TablePage")}>
        {({ TablePage }) => <TablePage id={id} />}
      </Lazy>
    );
  }
  if (page === "p" && id && part === "screen") {
    return (
      <Lazy load={() => import("../pages/screen/pages")}>
        {({ ScreenPage }) => <ScreenPage id={id} />}
      </Lazy>
    );
  }
  if (page === "p" && id && !part) {
    return (
      <Lazy load={() => import("../pages/party/PartyPage")}>
        {({ PartyPage }) => <PartyPage id={id} />}
      </Lazy>
    );
  }
  if (page === "replay") {
    return (
      <Lazy load={() => import("../pages/replay/ReplayPage")}>
        {({ ReplayPage }) => <ReplayPage id={id} />}
      </Lazy>
    );
  }
  if (page === "puzzles") {
    return (
      <Lazy load={() => import("../pages/puzzles/pages")}>
        {({ PuzzlesPage }) => <PuzzlesPage id={id} />}
      </Lazy>
    );
  }
  return null;
}

/** Returns a page that goes between the site's header and footer. */
function sitePage(page: string, id: string | undefined) {
  if (page === "") return <HomePage />;
  if (page === "new") {
    return (
      <Lazy load={() => import("../pages/party/NewPartyPage")}>
        {({ NewPartyPage }) => <NewPartyPage game={id} />}
      </Lazy>
    );
  }
  if (page === "workshop" || page === "variant") {
    return (
      <Lazy load={() => import("../pages/workshop/pages")}>
        {({ EditorPage, VariantPage, WorkshopPage }) =>
          page === "variant" ? <VariantPage /> : id ? <EditorPage id={id} /> : <WorkshopPage />
        }
      </Lazy>
    );
  }
  if (page === "screen") {
    return (
      <Lazy load={() => import("../pages/screen/pages")}>
        {({ OpenScreenPage }) => <OpenScreenPage />}
      </Lazy>
    );
  }
  if (page === "you") {
    return <Lazy load={() => import("../pages/you/YouPage")}>{({ YouPage }) => <YouPage />}</Lazy>;
  }
  if (page === "daily") {
    return (
      <Lazy load={() => import("../pages/daily/DailyPage")}>
        {({ DailyPage }) => <DailyPage day={id} />}
      </Lazy>
    );
  }
  if (page === "rules" && id) return <Rules id={id} />;
  if (page === "print") return <Print />;
  return <DeadEnd title={t("page-missing")} />;
}

function Rules({ id }: { id: string }) {
  const game = useGame(id);
  useTitle(game && t("page-rules", { game: game.name }));
  return (
    <Lazy load={() => import("../pages/rules/RulesPage")}>
      {(rules) => <rules.default game={id} />}
    </Lazy>
  );
}

function Print() {
  useTitle(t("page-print"));
  return (
    <Lazy load={() => import("../pages/print/PrintPage")}>{(print) => <print.default />}</Lazy>
  );
}
