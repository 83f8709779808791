import { useRef } from "preact/hooks";
import { defineTexts } from "../shared/texts";
import { GameContext, type TowerProps } from "./game";
import { HandPanel } from "./hand/HandPanel";
import { useHand } from "./hand/useHand";
import { Layout } from "./Layout";
import { PiecePicture } from "./scene/PiecePicture";
import { Stage } from "./scene/Stage";
import { useFilms } from "./scene/useFilms";
import { useScene } from "./scene/useScene";
import { ViewTools } from "./scene/ViewTools";
import { Sketch } from "./Sketch";
import { useShow } from "./useShow";

const t = defineTexts({
  en: {
    noWebGL:
      "The towers cannot be shown in 3D, because WebGL 2 is missing or turned off in this browser. " +
      "You can still build from the view from above. Basari and real-wood games need no WebGL.",
  },
  fr: {
    noWebGL:
      "Les tours ne peuvent pas s’afficher en 3D : WebGL 2 est absent ou désactivé dans ce navigateur. " +
      "Vous pouvez encore construire avec la vue de dessus. Basari et les parties en vrai bois se passent de WebGL.",
  },
});

/** A table whose towers stand or fall by the server's physics. */
export function PhysicsTable(props: TowerProps) {
  const clear = useRef<HTMLDivElement>(null);
  const viewer = useScene(props.pieces, clear);
  const { scene, isAvailable } = viewer;
  const { game, endBuild } = useShow(props, PiecePicture, isAvailable);
  const { holding, own } = useHand(props);
  const films = useFilms(scene, game, endBuild);
  return (
    <GameContext.Provider value={game}>
      <Layout
        clear={clear}
        backdrop={
          isAvailable && <Stage viewer={viewer} films={films} holding={holding} own={own} />
        }
        building={own && <HandPanel key={props.frame.number} hand={own} yaw={viewer.yaw.value} />}
      >
        {scene && <ViewTools scene={scene} films={films} />}
        {!isAvailable && (
          <>
            <p class="towers-notice panel" role="note">
              {t.noWebGL}
            </p>
            <Sketch />
          </>
        )}
      </Layout>
    </GameContext.Provider>
  );
}
