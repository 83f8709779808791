import towersText from "texts:towers";
import t from "texts:wood";
import type { BuildingView } from "../../../protocol";
import { Icon } from "../../../ui/Icon";
import { SeatName } from "../../../ui/seats";
import { GameContext, ownBuilding, useTowerGame, type TowerProps } from "../game";
import { Layout } from "../Layout";
import { Sketch } from "../Sketch";
import { Piece } from "../supply/Piece";
import { usePhases } from "../usePhases";
import { DoubleTapShield } from "./DoubleTapShield";
import { useWakeLock } from "../../../lib/useWakeLock";
import { Verdict } from "./Verdict";
import "./reported.css";

/** The board for the `reported` referee: the app deals the pieces, and players give verdicts. */
export function ReportedTable(props: TowerProps) {
  const { game } = usePhases(props, null, false);
  const building = ownBuilding(props);
  useWakeLock(!props.isReplay && !props.frame.over);
  return (
    <GameContext.Provider value={game}>
      <Layout building={building && <Report key={props.frame.number} building={building} />}>
        {!props.isReplay && (
          <div class="wood-links">
            <a class="button quiet" href="print" target="_blank">
              <Icon name="print" />
              <span>{t("print")}</span>
            </a>
            {props.canUndo && (
              <button type="button" class="button" onClick={props.actions.undo}>
                <Icon name="undo" />
                {t("undo")}
              </button>
            )}
          </div>
        )}
        <Sketch />
        {!props.isReplay && <DoubleTapShield />}
      </Layout>
    </GameContext.Provider>
  );
}

function Report({ building }: { building: BuildingView }) {
  const { view } = useTowerGame();
  return (
    <section class="report panel" aria-label={t("report")}>
      <h2>
        <Piece id={building.piece} />
        <Icon name="next" />
        <span>
          {view.shared_table ? (
            towersText("tower", { number: building.tower })
          ) : (
            <SeatName seat={building.seat} />
          )}
        </span>
      </h2>
      <Verdict building={building} />
    </section>
  );
}
