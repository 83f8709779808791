import { useContext, useEffect, useRef } from "preact/hooks";
import t from "texts:table";
import { Avatar, seatName, TableContext } from "../ui/seats";

/** Covers a shared device's board until the player with a secret says that they hold it. */
export function PassDevice({ seat, onReady }: { seat: number; onReady: () => void }) {
  const name = seatName(useContext(TableContext).table, seat);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), []);
  return (
    <div class="pass-device">
      <Avatar seat={seat} size={88} />
      <h2>{t("device-pass", { name })}</h2>
      <p>{t("device-secret")}</p>
      <button ref={button} class="button gold" onClick={onReady}>
        {t("device-ready", { name })}
      </button>
    </div>
  );
}
