// First, so that each part's own styles come after.
import "./board.css";
import type { FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { defineTexts } from "../shared/texts";
import type { TowerProps } from "./game";
import { WoodTable } from "./wood/WoodTable";

const t = defineTexts({
  en: {
    loading: "Setting the table…",
    failed: "The 3D table could not be loaded.",
    reload: "Reload",
  },
  fr: {
    loading: "Mise en place de la table…",
    failed: "La table en 3D n’a pas pu être chargée.",
    reload: "Recharger",
  },
});

export default function Board(props: TowerProps) {
  return props.table.referee === "reported" ? <WoodTable {...props} /> : <Lazy3D {...props} />;
}

let Loaded: FunctionComponent<TowerProps> | undefined;

/** three.js is large, and real wood has no use for it. */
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
      {outcome === "failed" ? t.failed : t.loading}
      {outcome === "failed" && (
        <button type="button" class="button" onClick={() => location.reload()}>
          {t.reload}
        </button>
      )}
    </p>
  );
}
