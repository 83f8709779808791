import { useContext, useEffect, useRef } from "preact/hooks";
import { Avatar, seatName, TableContext } from "../shared/seats";
import { defineTexts } from "../shared/texts";

const t = defineTexts({
  en: {
    pass: (name: string) => `Pass the device to ${name}`,
    secret: "Everyone else, look away: there are secrets to keep.",
    ready: (name: string) => `I am ${name}`,
  },
  fr: {
    pass: (name: string) => `Passez l’appareil à ${name}`,
    secret: "Les autres, regardez ailleurs : il y a des secrets à garder.",
    ready: (name: string) => `Je suis ${name}`,
  },
});

export function PassDevice({ seat, onReady }: { seat: number; onReady: () => void }) {
  const name = seatName(useContext(TableContext).table, seat);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), []);
  return (
    <div class="pass-device">
      <Avatar seat={seat} size={88} />
      <h2>{t.pass(name)}</h2>
      <p>{t.secret}</p>
      <button ref={button} class="button gold" onClick={onReady}>
        {t.ready(name)}
      </button>
    </div>
  );
}
