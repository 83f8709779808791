import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import t from "texts:towers";
import { Bean, BeanShape } from "../../ui/Bean";
import { reducedMotion } from "../../lib/media";
import { PhraseText } from "../../ui/PhraseText";
import { scaleOf } from "../../lib/scale";
import { playSound } from "../../lib/sound";
import { useTowerGame } from "./game";
import { FLIGHT_SECONDS, scriptOf, type Payment } from "./script";
import "./effects.css";

const MOST_BEANS_IN_FLIGHT = 6;
const HEAP = ["6 7", "19 4", "31 8", "13 0", "25 -2"];

/**
 * Draws the bank that beans fly to and from. It is called the pot if only bets are paid into it.
 */
export function Bank() {
  const { view } = useTowerGame();
  if (!view.beans) return null;
  const hasPrices = view.row?.some(({ price }) => price !== undefined);
  const isPot = Boolean(view.bets) && !hasPrices && !view.income_step && !view.shared_table;
  return (
    <p class="effects-bank" aria-hidden="true">
      <svg viewBox="0 -4 56 44" data-purse="bank">
        {!isPot &&
          HEAP.map((place) => (
            <g transform={`translate(${place}) scale(0.6)`}>
              <BeanShape />
            </g>
          ))}
        <path d="M2 20h52c-1 11-9 18-18 19H20C11 38 3 31 2 20z" fill="#efe6d2" />
        <path d="M4 27h48l-2 4H6z" fill="#1f5a50" />
      </svg>
      {isPot ? t("pot") : t("bank")}
    </p>
  );
}

/** Shows the main events of a move over the table. Screen readers get them from the log. */
export function Headline() {
  const { frame, phase } = useTowerGame();
  const { headlines } = scriptOf(frame.events);
  if (phase !== "animating" || !headlines.length || reducedMotion.value) return null;
  return (
    <div key={frame.number} class="effects-headline panel" aria-hidden="true">
      {headlines.map((phrase) => (
        <p>
          <PhraseText phrase={phrase} />
        </p>
      ))}
    </div>
  );
}

export function Payments() {
  const { frame, phase } = useTowerGame();
  const payments =
    phase === "animating" && !reducedMotion.value ? scriptOf(frame.events).payments : [];
  return (
    <div key={frame.number} class="effects-payments" aria-hidden="true">
      {payments.map((payment) => (
        <Flight {...payment} />
      ))}
    </div>
  );
}

/** Animates a few beans flying from one purse to another, labelled with the amount. */
function Flight({ from, to, amount, at }: Payment) {
  const flight = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const table = flight.current?.closest<HTMLElement>(".towers");
    if (!flight.current || !table) return;
    const [corner, scale] = [table.getBoundingClientRect(), scaleOf(table)];
    const middleOf = (purse: string) => {
      const holder = table.querySelector(`[data-purse="${purse}"]`) ?? table;
      const { left, top, width, height } = holder.getBoundingClientRect();
      const [x, y] = [left + width / 2 - corner.left, top + height / 2 - corner.top];
      return `${x / scale}px ${y / scale}px`;
    };
    const [start, end] = [middleOf(from), middleOf(to)];
    const path = {
      translate: [start, end],
      scale: [0.7, 1.35, 1.35, 0.9],
      opacity: [0, 1, 1, 1, 1, 1, 1, 0],
    };
    [...flight.current.children].forEach((child, index) => {
      const timing = { delay: 1000 * at + 35 * index, duration: 1000 * FLIGHT_SECONDS };
      child.animate(path, { ...timing, easing: "ease-in-out" });
    });
  }, []);
  useEffect(() => {
    const timer = setTimeout(() => playSound("bean"), 1000 * (at + FLIGHT_SECONDS));
    return () => clearTimeout(timer);
  }, []);
  return (
    <div ref={flight}>
      {Array.from({ length: Math.min(amount, MOST_BEANS_IN_FLIGHT) }, () => (
        <span>
          <Bean />
        </span>
      ))}
      {amount > 1 && <b>{amount}</b>}
    </div>
  );
}
