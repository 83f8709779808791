import t from "texts:lobby";
import { LEVELS } from "../lib/labels";
import { setting } from "../lib/storage";
import { Picker } from "../ui/Picker";

const chosenLevel = setting("level", "normal");

/** Returns the level of bots that was last picked in this browser. */
export function botLevel(): (typeof LEVELS)[number] {
  return LEVELS.find((level) => level === chosenLevel.value) ?? "normal";
}

export function LevelPicker() {
  return (
    <Picker
      label={t("level")}
      values={LEVELS}
      name={(level) => t(`bots-${level}`)}
      value={botLevel()}
      onPick={(level) => (chosenLevel.value = level)}
    />
  );
}
