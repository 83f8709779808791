import { useMemo, useRef } from "preact/hooks";
import t from "texts:towers";
import { GameContext, ownBuilding, type TowerProps } from "./game";
import { HandPanel } from "./hand/HandPanel";
import type { HandProps } from "./hand/props";
import { useHand } from "./hand/useHand";
import { Layout } from "./Layout";
import { PiecePicture } from "./scene/PiecePicture";
import { sceneryOf } from "./scene/scenery";
import { Stage } from "./scene/Stage";
import { Tags } from "./scene/Tags";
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
  const { holding, own } = useHand(useHandProps(props), animations.isSlowMotion);
  return (
    <GameContext.Provider value={game}>
      <Layout
        clear={clear}
        backdrop={
          isAvailable && (
            <>
              <Stage
                viewer={viewer}
                scenery={sceneryOf(game)}
                bodies={animations.bodies}
                holding={holding}
                own={own}
              />
              {!animations.isSlowMotion && <Tags viewer={viewer} />}
            </>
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

function useHandProps(props: TowerProps): HandProps {
  const { table, frame, view, bodies, pieces, hand, hint, isSending, isOffline, actions } = props;
  const { building } = view;
  const around = useMemo(
    () => bodies.filter((body) => view.shared_table || body.tower === building?.tower),
    [bodies, view.shared_table, building?.tower],
  );
  return {
    // By number, since the same frame is sent again after a reconnection or a change of language.
    move: `${table.id} ${frame.number}`,
    building,
    isMine: ownBuilding(props) !== null,
    around,
    pieces,
    hand: hand?.seat === building?.seat ? hand : null,
    hint,
    mayNudge: table.options.nudging !== false,
    isSending,
    isOffline,
    greeting: frame,
    aim: actions.aim,
    place: actions.place,
  };
}
