import { useEffect } from "preact/hooks";
import { Icon } from "../../shared/Icon";
import { defineTexts } from "../../shared/texts";
import { isMeantElsewhere } from "../hand/keys";
import { Tool } from "../Tool";
import type { Rig } from "./camera";
import type { TableScene } from "./tableScene";
import type { Films } from "./useFilms";

const t = defineTexts({
  en: {
    view: "View",
    orbit: "Walk round the table (or drag with the right button or two fingers)",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    frame: "Usual view",
    slowMotion: "Slow-motion replay",
    stop: "Back to the game",
  },
  fr: {
    view: "Vue",
    orbit: "Faire le tour de la table (ou glisser avec le bouton droit ou deux doigts)",
    zoomIn: "Zoom avant",
    zoomOut: "Zoom arrière",
    frame: "Vue habituelle",
    slowMotion: "Revoir au ralenti",
    stop: "Retour à la partie",
  },
});

const MOVES = [
  { name: "orbit", keys: "vV", move: (rig: Rig) => rig.orbit(Math.PI / 2, 0) },
  { name: "zoomIn", keys: "+=", move: (rig: Rig) => rig.zoom(1.3) },
  { name: "zoomOut", keys: "-", move: (rig: Rig) => rig.zoom(1 / 1.3) },
  { name: "frame", keys: "0", move: (rig: Rig) => rig.reset() },
] as const;

export function ViewTools({ scene, films }: { scene: TableScene; films: Films }) {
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
      <div class="stage-tools" role="group" aria-label={t.view}>
        {MOVES.map(({ name, move }) => (
          <Tool glyph={name} label={t[name]} onUse={() => scene.look(move)} />
        ))}
      </div>
      {films.toggleSlowMotion && (
        <button type="button" class="stage-replay" onClick={films.toggleSlowMotion}>
          <Icon name={films.isSlowMotion ? "close" : "play"} />
          {films.isSlowMotion ? t.stop : t.slowMotion}
        </button>
      )}
    </>
  );
}
