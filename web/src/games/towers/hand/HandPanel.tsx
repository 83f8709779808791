import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import t from "texts:hand";
import { isMeantElsewhere } from "../../../lib/keys";
import { usePieceName } from "../supply/Piece";
import { PiecePicture } from "../scene/PiecePicture";
import { Glyph, keepFocus, ToolButton } from "../ToolButton";
import { gripFor, lowered, placementKey, restOf, slid, spun, tilted, type Grip } from "./grip";
import { FINE_STEPS, gripKey, STEPS } from "./keys";
import { NudgeButton, NudgeTools } from "./NudgeTools";
import { Plan } from "./Plan";
import { Status } from "./Status";
import { Tools } from "./Tools";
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
  "nudge",
  "view",
  "let-go",
] as const;

const NUDGE_SHORTCUTS = ["slide", "height", "finer", "no-nudge", "view", "let-go"] as const;

const DIRECTIONS = [
  { name: "left", tilt: "tiltLeft", toRight: -1, away: 0 },
  { name: "right", tilt: "tiltRight", toRight: 1, away: 0 },
  { name: "away", tilt: "tiltAway", toRight: 0, away: 1 },
  { name: "near", tilt: "tiltNear", toRight: 0, away: -1 },
] as const;

/**
 * Shows all the builder's controls. Their directions are those of a player who looks from `yaw`.
 */
export function HandPanel({ hand, yaw }: { hand: OwnHand; yaw: number }) {
  const nameOf = usePieceName();
  const { grip, holding, change, isFrozen } = hand;
  const onEnd = hand.aim.hand?.landing?.on_end;
  const { piece } = holding;
  const isBase = Boolean(hand.props.building?.is_base);
  const shortcuts = grip.nudge
    ? NUDGE_SHORTCUTS
    : SHORTCUTS.filter((name) => name !== "nudge" || hand.mayNudge);
  const panel = useRef<HTMLElement>(null);
  const to = (next: (grip: Grip) => Grip) => () => change(next);

  useEffect(() => {
    const isTyping = document.activeElement?.matches(
      "input[type=text], input:not([type]), textarea",
    );
    if (!isTyping) panel.current?.focus({ preventScroll: true });
  }, []);
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (isMeantElsewhere(event)) return;
      const effect = gripKey(event, yaw, holding, onEnd);
      if (effect) change(effect);
      else if (event.key.toLowerCase() === "n" && !event.repeat) hand.toggleNudge();
      else if (event.key === "Enter" && !event.repeat) hand.letGo();
      else return;
      event.preventDefault();
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  });

  return (
    <section
      ref={panel}
      class={isFrozen ? "hand panel is-frozen" : "hand panel"}
      tabIndex={-1}
      aria-label={t("hand")}
    >
      <h2 class="hand-name">{nameOf(piece.id)}</h2>
      <div class="hand-plan" aria-hidden="true">
        <Plan hand={hand} yaw={yaw} />
        <span>{t("from-above")}</span>
      </div>
      <Tools label={t("slide")} kind="slide">
        {DIRECTIONS.map(({ name, toRight, away }) => (
          <ToolButton
            glyph={name}
            label={t(`slides-${name}`)}
            repeats
            onUse={to((grip) =>
              slid(grip, yaw, FINE_STEPS.slide * toRight, FINE_STEPS.slide * away),
            )}
          />
        ))}
      </Tools>

      {grip.nudge ? <NudgeTools hand={hand} /> : <PoseTools hand={hand} yaw={yaw} />}

      <Status hand={hand} />
      <div class="hand-finish">
        {!isBase && !grip.nudge && <LedgeButtons hand={hand} />}
        {hand.mayNudge && <NudgeButton hand={hand} />}
        <button
          type="button"
          class={hand.isWarned ? "button primary is-warned" : "button primary"}
          aria-disabled={isFrozen || holding.isRefused}
          // The second half of a double click on the piece just chosen may land here.
          onClick={(event) => event.detail < 2 && hand.letGo()}
        >
          {t(hand.isWarned ? "let-go-anyway" : "let-go")}
        </button>
      </div>
      <dl class="hand-keys soft" aria-label={t("keys")}>
        {shortcuts.map((name) => (
          <div>
            <dt>{t(`keys-${name}`)}</dt>
            <dd>{t(`keys-${name}-effect`)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** Shows the controls that flip, turn and tilt the piece. */
function PoseTools({ hand, yaw }: { hand: OwnHand; yaw: number }) {
  const { grip, holding, change, isFrozen } = hand;
  const { piece } = holding;
  const onEnd = hand.aim.hand?.landing?.on_end;
  const pictureScale = { "--mm": `${Math.min(0.8, 35 / Math.hypot(...piece.size))}px` };
  const to = (next: (grip: Grip) => Grip) => () => change(next);
  return (
    <>
      <Tools label={t("flip")} kind="rests">
        {piece.rests.map((rest, index) => (
          <button
            type="button"
            class="towers-tool"
            aria-label={t("rest", { number: index + 1 })}
            aria-pressed={restOf(grip, piece) === index}
            onMouseDown={keepFocus}
            onClick={to((grip) => ({ ...grip, lie: rest }))}
            style={pictureScale}
          >
            <PiecePicture piece={piece} turn={rest} />
          </button>
        ))}
        {onEnd && (
          <button
            type="button"
            class="towers-tool hand-on-end"
            title={t("on-end-help")}
            aria-pressed={placementKey(onEnd) === placementKey(holding.placement)}
            onMouseDown={keepFocus}
            onClick={to((grip) => gripFor(grip, onEnd))}
            style={pictureScale}
          >
            <PiecePicture piece={piece} turn={onEnd.turn} />
            {t("on-end")}
          </button>
        )}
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
          disabled={isFrozen}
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
    </>
  );
}

function LedgeButtons({ hand: { grip, holding, change } }: { hand: OwnHand }) {
  const lower = () => change((grip) => lowered(grip, holding.underside));
  if (grip.below === null) {
    return (
      <button
        type="button"
        class="button hand-under"
        title={t("under-help")}
        onMouseDown={keepFocus}
        onClick={lower}
      >
        <Glyph name="under" />
        {t("under")}
      </button>
    );
  }
  const raise = () => change((grip) => ({ ...grip, below: null }));
  return (
    <>
      <ToolButton glyph="under" label={t("under")} onUse={lower} />
      <ToolButton glyph="over" label={t("over")} onUse={raise} />
    </>
  );
}
