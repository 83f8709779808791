import { useRef } from "preact/hooks";
import t from "texts:towers";
import { GameContext, type TowerProps } from "./game";
import { HandPanel } from "./hand/HandPanel";
import { useHand } from "./hand/useHand";
import { Layout } from "./Layout";
import { PiecePicture } from "./scene/PiecePicture";
import { Stage } from "./scene/Stage";
import { useBuildAnimations } from "./scene/useBuildAnimations";
import { useScene } from "./scene/useScene";
import { ViewTools } from "./scene/ViewTools";
import { Sketch } from "./Sketch";
import { usePhases } from "./usePhases";

/** A table whose towers stand or fall by the server's physics. */
export function PhysicsTable(props: TowerProps) {
  const clear = useRef<HTMLDivElement>(null);
  const viewer = useScene(props.pieces, clear);
  const { scene, isAvailable } = viewer;
  const { game, endBuild } = usePhases(props, PiecePicture, isAvailable);
  const animations = useBuildAnimations(scene, game, endBuild);
  const { holding, own } = useHand(props, animations.isSlowMotion);
  return (
    <GameContext.Provider value={game}>
      <Layout
        clear={clear}
        backdrop={
          isAvailable && (
            <Stage viewer={viewer} animations={animations} holding={holding} own={own} />
          )
        }
        building={own && <HandPanel key={props.frame.number} hand={own} yaw={viewer.yaw.value} />}
      >
        {scene && <ViewTools scene={scene} animations={animations} />}
        {!isAvailable && (
          <>
            <p class="towers-notice panel" role="note">
              {t("board-no-webgl")}
            </p>
            <Sketch />
          </>
        )}
      </Layout>
    </GameContext.Provider>
  );
}
