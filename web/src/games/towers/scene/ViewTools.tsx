import { useEffect } from "preact/hooks";
import t from "texts:hand";
import { Icon } from "../../../ui/Icon";
import { isMeantElsewhere } from "../../../lib/keys";
import { ToolButton } from "../ToolButton";
import type { Rig } from "./camera";
import type { TableScene } from "./tableScene";
import type { BuildAnimations } from "./useBuildAnimations";

const MOVES = [
  { name: "orbit", keys: "vV", move: (rig: Rig) => rig.orbit(Math.PI / 2, 0) },
  { name: "zoom-in", keys: "+=", move: (rig: Rig) => rig.zoom(1.3) },
  { name: "zoom-out", keys: "-", move: (rig: Rig) => rig.zoom(1 / 1.3) },
  { name: "frame", keys: "0", move: (rig: Rig) => rig.reset() },
] as const;

export function ViewTools({
  scene,
  animations,
}: {
  scene: TableScene;
  animations: BuildAnimations;
}) {
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const chosen = MOVES.find(({ keys }) => [...keys].includes(event.key));
      if (chosen && !isMeantElsewhere(event)) scene.look(chosen.move);
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [scene]);
  return (
    <>
      <div class="stage-tools" role="group" aria-label={t("view")}>
        {MOVES.map(({ name, move }) => (
          <ToolButton glyph={name} label={t(`view-${name}`)} onUse={() => scene.look(move)} />
        ))}
      </div>
      {animations.toggleSlowMotion && (
        <button type="button" class="stage-replay" onClick={animations.toggleSlowMotion}>
          <Icon name={animations.isSlowMotion ? "close" : "play"} />
          {animations.isSlowMotion ? t("view-stop") : t("view-slow-motion")}
        </button>
      )}
    </>
  );
}
