// board.css is imported first, so that each component's own styles override it.
import t from "texts:towers";
import "./board.css";
import type { FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TowerProps } from "./game";
import { ReportedTable } from "./wood/ReportedTable";
import { WoodTable } from "./wood/WoodTable";

export default function Board(props: TowerProps) {
  const { referee } = props.table;
  if (referee === "wood") return <WoodTable {...props} />;
  return referee === "reported" ? <ReportedTable {...props} /> : <Lazy3D {...props} />;
}

let Loaded: FunctionComponent<TowerProps> | undefined;

/** Loads the 3D table on demand, because three.js is large and real wood does not need it. */
function Lazy3D(props: TowerProps) {
  const [outcome, setOutcome] = useState<"loaded" | "failed">();
  useEffect(() => {
    import("./PhysicsTable").then(
      ({ PhysicsTable }) => {
        Loaded = PhysicsTable;
        setOutcome("loaded");
      },
      () => setOutcome("failed"),
    );
  }, []);
  if (Loaded) return <Loaded {...props} />;
  return (
    <p class="towers-waiting" role="status">
      {outcome === "failed" ? t("board-failed") : t("board-loading")}
      {outcome === "failed" && (
        <button type="button" class="button" onClick={() => location.reload()}>
          {t("board-reload")}
        </button>
      )}
    </p>
  );
}
