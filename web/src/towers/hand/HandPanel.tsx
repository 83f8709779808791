import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import t from "texts:hand";
import { isMeantElsewhere } from "../../shared/keys";
import { PhraseText } from "../../shared/PhraseText";
import { usePieceName } from "../supply/Piece";
import { useTowerGame } from "../game";
import { PiecePicture } from "../scene/PiecePicture";
import { lengthText } from "../lengths";
import { Glyph, keepFocus, ToolButton } from "../ToolButton";
import { lowered, restOf, slid, spun, tilted, type Grip } from "./grip";
import { FINE_STEPS, gripKey, STEPS } from "./keys";
import { Plan } from "./Plan";
import type { OwnHand } from "./useHand";
import "./hand.css";

const SHORTCUTS = [
  "slide",
  "turn",
  "flip",
  "tilt",
  "finer",
  "centre",
  "ledge",
  "view",
  "let-go",
] as const;

const DIRECTIONS = [
  { name: "left", tilt: "tiltLeft", toRight: -1, away: 0 },
  { name: "right", tilt: "tiltRight", toRight: 1, away: 0 },
  { name: "away", tilt: "tiltAway", toRight: 0, away: 1 },
  { name: "near", tilt: "tiltNear", toRight: 0, away: -1 },
] as const;

/** Everything that the builder can do with the piece, for a player who looks from `yaw`. */
export function HandPanel({ hand, yaw }: { hand: OwnHand; yaw: number }) {
  const { view, isSending } = useTowerGame();
  const nameOf = usePieceName();
  const { grip, holding, change, refusal } = hand;
  const { piece, underside } = holding;
  const isBase = Boolean(view.building?.is_base);
  const panel = useRef<HTMLElement>(null);
  const to = (next: (grip: Grip) => Grip) => () => change(next);
  const lower = to((grip) => lowered(grip, underside));

  useEffect(() => {
    const isTyping = document.activeElement?.matches(
      "input[type=text], input:not([type]), textarea",
    );
    if (!isTyping) panel.current?.focus({ preventScroll: true });
  }, []);
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (isMeantElsewhere(event)) return;
      const effect = gripKey(event, yaw, holding);
      if (effect) change(effect);
      else if (event.key === "Enter" && !event.repeat) hand.letGo();
      else return;
      event.preventDefault();
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  });

  return (
    <section ref={panel} class="hand panel" tabIndex={-1} aria-label={t("hand")}>
      <h2 class="hand-name">{nameOf(piece.id)}</h2>
      <div class="hand-plan" role="group" aria-label={t("from-above")}>
        <Plan hand={hand} yaw={yaw} />
        {DIRECTIONS.map(({ name, toRight, away }) => (
          <ToolButton
            glyph={name}
            label={t(`nudge-${name}`)}
            repeats
            onUse={to((grip) =>
              slid(grip, yaw, FINE_STEPS.slide * toRight, FINE_STEPS.slide * away),
            )}
          />
        ))}
        <span aria-hidden="true">{t("from-above")}</span>
      </div>

      <Tools label={t("flip")} kind="rests">
        {piece.rests.map((rest, index) => (
          <button
            type="button"
            class="towers-tool"
            aria-label={t("rest", { number: index + 1 })}
            aria-pressed={restOf(grip, piece) === index}
            onMouseDown={keepFocus}
            onClick={to((grip) => ({ ...grip, lie: rest }))}
            style={{ "--mm": `${Math.min(0.8, 35 / Math.hypot(...piece.size))}px` }}
          >
            <PiecePicture piece={piece} turn={rest} />
          </button>
        ))}
      </Tools>
      <Tools label={t("turn")} kind="turn">
        <ToolButton
          glyph="turnLeft"
          label={t("turn-left")}
          repeats
          onUse={to((grip) => spun(grip, STEPS.turn))}
        />
        <input
          type="range"
          min={-180}
          max={180}
          aria-label={t("turn")}
          aria-valuetext={`${-grip.spin}°`}
          value={-grip.spin}
          onInput={({ currentTarget: { valueAsNumber } }) =>
            change((grip) => ({ ...grip, spin: -valueAsNumber }))
          }
        />
        <ToolButton
          glyph="turnRight"
          label={t("turn-right")}
          repeats
          onUse={to((grip) => spun(grip, -STEPS.turn))}
        />
      </Tools>
      <Tools label={t("tilt")} kind="tilt">
        {DIRECTIONS.map(({ name, tilt, toRight, away }) => (
          <ToolButton
            glyph={tilt}
            label={t(`tilts-${name}`)}
            repeats
            onUse={to((grip) => tilted(grip, yaw, STEPS.tilt * toRight, STEPS.tilt * away))}
          />
        ))}
      </Tools>

      <p
        class={holding.isRefused ? "hand-status problem" : "hand-status soft"}
        role="status"
        aria-busy={hand.isAsking}
      >
        {refusal ? <PhraseText phrase={refusal} /> : statusOf(hand, isBase)}
      </p>
      <div class="hand-finish">
        {grip.below !== null && <ToolButton glyph="under" label={t("under")} onUse={lower} />}
        {!isBase && (
          <button
            type="button"
            class="button hand-under"
            title={grip.below === null ? t("under-help") : undefined}
            onMouseDown={keepFocus}
            onClick={grip.below === null ? lower : to((grip) => ({ ...grip, below: null }))}
          >
            <Glyph name={grip.below === null ? "under" : "over"} />
            {grip.below === null ? t("under") : t("over")}
          </button>
        )}
        <button
          type="button"
          class="button primary"
          aria-disabled={isSending || holding.isRefused}
          // The second half of a double click on the piece just chosen may land here.
          onClick={(event) => event.detail < 2 && hand.letGo()}
        >
          {t("let-go")}
        </button>
      </div>
      <dl class="hand-keys soft" aria-label={t("keys")}>
        {SHORTCUTS.map((name) => (
          <div>
            <dt>{t(`keys-${name}`)}</dt>
            <dd>{t(`keys-${name}-effect`)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function statusOf({ grip, holding }: OwnHand, isBase: boolean): string {
  if (holding.isRefused) return isBase ? t("not-clear") : t("misses");
  if (!holding.touch || String(grip.at) === String(grip.home)) return t("drag");
  return holding.touch[2] < 0.5
    ? t("on-table")
    : t("lands", { height: lengthText(holding.touch[2]) });
}

function Tools(props: { label: string; kind: string; children: preact.ComponentChildren }) {
  return (
    <div class={`hand-tools is-${props.kind}`} role="group" aria-label={props.label}>
      <span aria-hidden="true">{props.label}</span>
      <div>{props.children}</div>
    </div>
  );
}
