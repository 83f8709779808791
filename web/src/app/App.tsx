import { Fragment } from "preact";
import t from "texts:site";
import { HomePage } from "../lobby/HomePage";
import { useGame } from "./games";
import { DeadEnd, Lazy } from "./Notices";
import { path } from "./router";
import { Site } from "./Site";
import { useTitle } from "./useTitle";

export function App() {
  const [page = "", id] = path.value.split("/");
  return (
    <Fragment key={path.value}>{gamePage(page, id) ?? <Site>{sitePage(page, id)}</Site>}</Fragment>
  );
}

function gamePage(page: string, id: string | undefined) {
  if (page === "t" && id) {
    return (
      <Lazy load={() => import("../table/TablePage")}>
        {({ TablePage }) => <TablePage id={id} />}
      </Lazy>
    );
  }
  if (page === "replay") {
    return (
      <Lazy load={() => import("../replay/ReplayPage")}>
        {({ ReplayPage }) => <ReplayPage id={id} />}
      </Lazy>
    );
  }
  if (page === "puzzles") {
    return (
      <Lazy load={() => import("../puzzles/pages")}>
        {({ PuzzlesPage }) => <PuzzlesPage id={id} />}
      </Lazy>
    );
  }
  return null;
}

function sitePage(page: string, id: string | undefined) {
  if (page === "") return <HomePage />;
  if (page === "new" && id) {
    return (
      <Lazy load={() => import("../lobby/SetupPage")}>
        {({ SetupPage }) => <SetupPage id={id} />}
      </Lazy>
    );
  }
  if (page === "workshop" || page === "variant") {
    return (
      <Lazy load={() => import("../workshop/pages")}>
        {({ EditorPage, VariantPage, WorkshopPage }) =>
          page === "variant" ? <VariantPage /> : id ? <EditorPage id={id} /> : <WorkshopPage />
        }
      </Lazy>
    );
  }
  if (page === "you") {
    return <Lazy load={() => import("../profile/YouPage")}>{({ YouPage }) => <YouPage />}</Lazy>;
  }
  if (page === "daily") {
    return (
      <Lazy load={() => import("../daily/DailyPage")}>{({ DailyPage }) => <DailyPage />}</Lazy>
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
    <Lazy load={() => import("../rules/RulesPage")}>{(rules) => <rules.default game={id} />}</Lazy>
  );
}

function Print() {
  useTitle(t("page-print"));
  return <Lazy load={() => import("../print/PrintPage")}>{(print) => <print.default />}</Lazy>;
}
