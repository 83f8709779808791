import { useContext, useMemo, useRef } from "preact/hooks";
import handText from "texts:hand";
import t from "texts:towers";
import { GameContext, ownBuilding, type TowerProps } from "./game";
import { HandPanel } from "./hand/HandPanel";
import type { HandProps } from "./hand/props";
import { useHand } from "./hand/useHand";
import { Layout } from "./Layout";
import { FallLegend } from "./scene/FallLegend";
import { PiecePicture } from "./scene/PiecePicture";
import { sceneryOf } from "./scene/scenery";
import { Stage } from "./scene/Stage";
import { Tags } from "./scene/Tags";
import { useBuildAnimations } from "./scene/useBuildAnimations";
import { useScene } from "./scene/useScene";
import { ViewTools } from "./scene/ViewTools";
import { ShownFall } from "./shownFall";
import { Sketch } from "./Sketch";
import { usePhases } from "./usePhases";

/**
 * The board for the `physics` referee: the towers are drawn in 3D, and the server simulates them.
 */
export function PhysicsTable(props: TowerProps) {
  const clear = useRef<HTMLDivElement>(null);
  const viewer = useScene(props.pieces, clear);
  const { scene, isAvailable } = viewer;
  const { game, endBuild } = usePhases(props, PiecePicture, isAvailable);
  const animations = useBuildAnimations(scene, game, endBuild);
  const { holding, own } = useHand(useHandProps(props), animations.isSlowMotion);
  const fall = useContext(ShownFall);
  const isBuildOn = game.view.building !== null && game.phase !== "animating";
  return (
    <GameContext.Provider value={game}>
      <Layout
        clear={clear}
        hidesSupply={Boolean(fall) || (props.isBigScreen && (isBuildOn || animations.isSlowMotion))}
        backdrop={
          isAvailable && (
            <>
              <Stage
                viewer={viewer}
                scenery={{ ...sceneryOf(game), fall }}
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
        {scene && !props.isBigScreen && <ViewTools scene={scene} animations={animations} />}
        {props.isBigScreen && animations.isSlowMotion && (
          <p class="stage-replay">{handText("view-slow-motion")}</p>
        )}
        {scene && fall && !animations.isSlowMotion && <FallLegend fall={fall} />}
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
    // The frame's number identifies the move. The frame object does not, because it is sent again
    // after a reconnection or a change of language.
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
