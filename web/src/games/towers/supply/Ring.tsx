import { useContext, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import t from "texts:towers";
import type { RingView } from "../../../protocol";
import { withAmount } from "../../../ui/ChoiceBar";
import { reducedMotion } from "../../../lib/media";
import { Stepper } from "../../../ui/Stepper";
import { choiceFor, eventData, useTowerGame } from "../game";
import { pawnSeconds, ROLL_SECONDS } from "../script";
import { Choices, useDraft, useHinted, Why } from "./choosing";
import { Die } from "./Die";
import { Piece, ShownPiece, usePieceName } from "./Piece";
import { alongRing } from "./ringPath";
import "./ring.css";

// The pieces that a roll can reach are always numbered, for spectators too.
const DIE_FACES = 6;

export function Ring({ ring }: { ring: RingView }) {
  const game = useTowerGame();
  const { choices, actions, phase, frame } = game;
  const name = usePieceName();
  const track = useRef<HTMLDivElement>(null);
  const pawn = useRef<HTMLSpanElement>(null);
  const [[width, height], setSize] = useState([300, 150]);
  const [wanted, setWanted] = useDraft(1);
  const [verb, hinted] = useHinted();
  const pay = choiceFor(choices, "pay");
  const most = pay && !pay.refusal ? (pay.up_to ?? 1) : 0;
  const steps = Math.min(wanted, most);
  const target = ring.pieces[ring.steps[steps - 1] ?? -1];
  const shown = useContext(ShownPiece);
  const stepTo = (count: number) => {
    const piece = ring.pieces[ring.steps[count - 1] ?? -1];
    setWanted(count);
    if (piece) shown?.show(piece);
  };
  const rolled = phase === "animating" ? eventData(game, ["rolled"]) : undefined;
  const landed = phase === "animating" ? eventData(game, ["landed"]) : undefined;
  const face = rolled ? Number(rolled.roll) : landed ? null : ring.roll;

  const at = (place: number, inset = 0) => {
    const [w, h] = [width - 2 * inset, height - 2 * inset];
    const radius = Math.min(height / 2, width / 6);
    const [x, y] = alongRing(place / ring.pieces.length, width, height, radius);
    return { left: `${inset + (x * w) / width}px`, top: `${inset + (y * h) / height}px` };
  };
  const inward = width > 600 ? 31 : 22;
  const pawnAt = (place: number) => at(place, place === 0 && ring.pieces[0] ? inward - 3 : 0);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry) setSize([entry.contentRect.width, entry.contentRect.height]);
    });
    if (track.current) observer.observe(track.current);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    if (verb === "pay") setWanted(Number(hinted));
  }, [verb, hinted]);
  useLayoutEffect(() => {
    if (!landed || reducedMotion.peek()) return;
    const count = Number(landed.steps);
    const path = Array.from(
      { length: count },
      (_, step) => ring.steps[step % ring.steps.length] ?? 0,
    );
    const hops = [ring.pawn, ...path].map((place) => ({ ...pawnAt(place), easing: "ease-in-out" }));
    const timing = { delay: rolled ? 1000 * ROLL_SECONDS : 0, duration: 1000 * pawnSeconds(count) };
    const walk = pawn.current?.animate(hops, { ...timing, fill: "forwards" });
    return () => walk?.cancel();
  }, [landed]);

  return (
    <div class="supply-board is-wide ring">
      <div ref={track} class="ring-track">
        <ol aria-label={t("ring")}>
          {ring.steps.map((place, index) => (
            <li
              key={place}
              class={`ring-place ${index + 1 === steps ? "is-target" : ""} ${index < most ? "is-in-reach" : ""}`}
              style={at(place)}
              onClick={() => index < most && setWanted(index + 1)}
            >
              <Piece id={ring.pieces[place] ?? ""} />
            </li>
          ))}
        </ol>
        {ring.steps.slice(0, Math.max(most, DIE_FACES)).map((place, index) => (
          <small class="ring-step" aria-hidden="true" style={at(place, inward)}>
            {index + 1}
          </small>
        ))}
        <span ref={pawn} class="ring-pawn" style={pawnAt(ring.pawn)} aria-hidden="true">
          <Piece id={ring.pawn_piece} />
        </span>
        <div class="ring-middle">
          <div class="supply-line">
            {face !== null && (
              <span key={rolled && frame.number} class={rolled ? "is-rolling" : ""}>
                <Die face={face} />
              </span>
            )}
            <Choices choices={choices.filter((choice) => choice !== pay)} />
          </div>
          {pay?.refusal && <Why phrase={pay.refusal} />}
          {pay && target && (
            <>
              <div class="supply-line">
                <Stepper
                  label={t("ring-steps")}
                  value={steps}
                  low={1}
                  high={most}
                  onChange={stepTo}
                />
                <button
                  type="button"
                  class={verb === "pay" ? "button hinted" : "button"}
                  onClick={() => actions.play(withAmount(pay, steps))}
                >
                  {t("ring-pay", { beans: steps })}
                </button>
              </div>
              <p role="status">{t("ring-reaches", { piece: name(target) })}</p>
            </>
          )}
        </div>
      </div>
    </div>
  );
}
