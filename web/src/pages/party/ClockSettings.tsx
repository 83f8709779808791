import lobbyText from "texts:lobby";
import t from "texts:party-phone";
import { clockName, daysName } from "../../lib/labels";
import { NoticesSwitch } from "../../player/install/NoticesSwitch";
import type { GameChoice } from "../../protocol";
import { Icon } from "../../ui/Icon";
import { Picker } from "../../ui/Picker";
import "../../ui/folded.css";

const SECONDS = [0, 30, 60, 120, 300];
const DAYS = [1, 3, 7];

export type Clocks = Pick<GameChoice, "clock_seconds" | "clock_days">;

interface ClockSettingsProps {
  clocks: Clocks;
  mayUseWood: boolean;
  onChange: (clocks: Clocks) => void;
}

/** Shows a game's pace and turn clock, folded under a line that sums them up. */
export function ClockSettings({ clocks, mayUseWood, onChange }: ClockSettingsProps) {
  const { clock_days: days, clock_seconds: seconds } = clocks;
  const secondsName = (count: number) => (count ? clockName(count) : t("setup-no-clock"));
  return (
    <details class="folded">
      <summary>
        <Icon name="next" />
        {t("clock-and-pace")}{" "}
        <span class="soft">
          {days ? daysName(days) : seconds ? clockName(seconds) : t("no-clock")}
        </span>
      </summary>
      <div class="folded-list">
        <Picker
          label={t("setup-pace")}
          values={[false, true]}
          name={(isByDay) => (isByDay ? t("setup-by-day") : t("setup-live"))}
          value={Boolean(days)}
          onPick={(isByDay) => onChange(isByDay ? { clock_days: DAYS[0] } : {})}
        />
        {days ? (
          <>
            <Picker
              label={lobbyText("clock")}
              values={DAYS}
              name={daysName}
              help={t("setup-days-help")}
              value={days}
              onPick={(count) => onChange({ clock_days: count })}
            />
            <NoticesSwitch />
          </>
        ) : (
          <Picker
            label={lobbyText("clock")}
            values={SECONDS}
            name={secondsName}
            help={`${t("setup-clock-help")} ${mayUseWood ? t("wood-clock") : ""}`}
            value={seconds ?? 0}
            onPick={(count) => onChange({ clock_seconds: count || null })}
          />
        )}
      </div>
    </details>
  );
}
