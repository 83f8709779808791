import t from "texts:daily-card";
import { useLoaded } from "../../lib/useLoaded";
import { Invitation } from "../../ui/Invitation";
import { profile } from "../../player/profile";
import type { DailyProgress } from "../../protocol";
import { DailyPicture } from "./DailyPicture";
import { loadProgress } from "./requests";

export function DailyCard() {
  const { value: progress } = useLoaded(loadProgress, [profile.value]);
  return (
    <Invitation href="daily" title={t("title")} picture={<DailyPicture />}>
      {progress ? lineFor(progress) : t("pitch")}
    </Invitation>
  );
}

function lineFor({ today, latest, streak }: DailyProgress): string {
  if (latest?.day !== today.day) return streak ? t("keep-streak", { streak }) : t("pitch");
  return latest.height === null ? t("unfinished") : t("done", { height: latest.height });
}
