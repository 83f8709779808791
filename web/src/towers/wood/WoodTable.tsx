import t from "texts:wood";
import { Icon } from "../../shared/Icon";
import { GameContext, ownBuilding, type TowerProps } from "../game";
import { Layout } from "../Layout";
import { Sketch } from "../Sketch";
import { usePhases } from "../usePhases";
import { Report } from "./Report";
import "./wood.css";

/** The table of people who build with their own blocks, and tell the app what happened. */
export function WoodTable(props: TowerProps) {
  const { game } = usePhases(props, null, false);
  const building = ownBuilding(props);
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
      </Layout>
    </GameContext.Provider>
  );
}
