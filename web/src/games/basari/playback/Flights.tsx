import { useLayoutEffect, useRef } from "preact/hooks";
import { scaleOf } from "../../../lib/scale";
import { Gem } from "../../../ui/Gem";
import { Certificate, Coin } from "../art/icons";
import type { Flight, Spot } from "./scene";

/** The fraction of a beat that each item spends flying. Departures are spread over the rest. */
const AIRBORNE = 0.68;

function middleOf(layer: HTMLElement, spot: Spot): DOMPoint {
  const origin = layer.getBoundingClientRect();
  const element = layer.parentElement?.querySelector(`[data-spot="${spot}"]`) ?? layer;
  const { x, y, width, height } = element.getBoundingClientRect();
  const scale = scaleOf(layer);
  return new DOMPoint((x + width / 2 - origin.x) / scale, (y + height / 2 - origin.y) / scale);
}

function arc(from: DOMPoint, to: DOMPoint, index: number): Keyframe[] {
  const sway = ((index % 3) - 1) * 16;
  const [x, y] = [(from.x + to.x) / 2 + sway, (from.y + to.y) / 2 - 18];
  return [
    { translate: `${from.x}px ${from.y}px`, scale: 0.7, opacity: 1 },
    { translate: `${x}px ${y}px`, scale: 1.35, rotate: `${sway * 2}deg` },
    { translate: `${to.x}px ${to.y}px`, scale: 0.8, opacity: 1 },
  ];
}

function Thing({ thing }: { thing: string }) {
  if (thing === "coin") return <Coin />;
  return thing === "certificate" ? <Certificate /> : <Gem colour={thing} />;
}

/** Animates coins, gems and cards flying across the table. */
export function Flights({ flights, milliseconds }: { flights: Flight[]; milliseconds: number }) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const layer = ref.current;
    if (!layer) return;
    const animations = flights.map(({ from, to }, index) =>
      layer.children[index]?.animate(arc(middleOf(layer, from), middleOf(layer, to), index), {
        duration: milliseconds * AIRBORNE,
        delay: (milliseconds * (1 - AIRBORNE) * index) / flights.length,
        easing: "ease-in-out",
      }),
    );
    return () => animations.forEach((animation) => animation?.cancel());
  }, [flights]);
  return (
    <div ref={ref} class="bz-flights" aria-hidden="true">
      {flights.map(({ thing }, index) => (
        <span key={index}>
          <Thing thing={thing} />
        </span>
      ))}
    </div>
  );
}
