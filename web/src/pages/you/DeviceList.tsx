import t from "texts:you";
import { languageInfo } from "../../lib/language";
import type { DeviceInfo } from "../../protocol";

interface DeviceListProps {
  devices: DeviceInfo[];
  onSignOut: (device: DeviceInfo) => void;
}

/** Lists the browsers that are signed in as the player, this one first. */
export function DeviceList({ devices, onSignOut }: DeviceListProps) {
  const sorted = [...devices].sort((one, other) => Number(other.is_this) - Number(one.is_this));
  return (
    <ul class="you-devices">
      {sorted.map((device) => (
        <li key={device.id}>
          <span>
            <b>{[device.browser, device.system].filter(Boolean).join(", ") || t("device")}</b>
            <small class="soft">
              {device.is_this
                ? t("device-this")
                : t("device-seen", { date: dateText(device.seen) })}
            </small>
          </span>
          <button class="button" onClick={() => onSignOut(device)}>
            {t("sign-out")}
          </button>
        </li>
      ))}
    </ul>
  );
}

function dateText(seconds: number): string {
  return new Date(seconds * 1000).toLocaleDateString(languageInfo.value.locale, {
    dateStyle: "medium",
  });
}
