import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { PhraseText } from "../../shared/PhraseText";
import { defineTexts, language } from "../../shared/texts";
import { useGame } from "../game";
import { PiecePicture } from "../scene/PiecePicture";
import { lengthText } from "../lengths";
import { Glyph, keepFocus, Tool } from "../Tool";
import { lowered, restOf, slid, spun, tilted, type Grip } from "./grip";
import { FINE_STEPS, gripKey, isMeantElsewhere, STEPS } from "./keys";
import { Plan } from "./Plan";
import type { OwnHand } from "./useHand";
import "./hand.css";

const t = defineTexts({
  en: {
    hand: "The piece in your hand",
    fromAbove: "From above",
    nudge: { left: "Nudge left", right: "Nudge right", away: "Nudge away", near: "Nudge closer" },
    flip: "Flip",
    rest: (number: number) => `Lay it on side ${number}`,
    turn: "Turn",
    turnLeft: "Turn anticlockwise",
    turnRight: "Turn clockwise",
    tilt: "Tilt",
    tilts: { left: "Tilt left", right: "Tilt right", away: "Tilt away", near: "Tilt closer" },
    under: "Lower ledge",
    underHelp: "Reach under what the piece now lands on",
    over: "On top",
    letGo: "Let go",
    lands: (height: string) => `Lands ${height} up, at the blue dot.`,
    onTable: "Lands on the table.",
    misses: "From here it would miss the tower.",
    notClear: "A base needs a clear spot on the table.",
    drag: "Drag anywhere to slide the piece.",
    keys: "Keys",
    keyList: [
      ["← ↑ → ↓", "slide"],
      ["E R", "turn"],
      ["F", "flip"],
      ["I J K L", "tilt"],
      ["Shift", "finer steps"],
      ["C", "centre"],
      ["PgDn PgUp", "ledge"],
      ["V + −", "view"],
      ["Enter", "let go"],
    ],
  },
  fr: {
    hand: "La pièce dans votre main",
    fromAbove: "Vue de dessus",
    nudge: {
      left: "Pousser à gauche",
      right: "Pousser à droite",
      away: "Éloigner",
      near: "Rapprocher",
    },
    flip: "Face",
    rest: (number: number) => `Poser sur la face ${number}`,
    turn: "Tourner",
    turnLeft: "Tourner dans le sens antihoraire",
    turnRight: "Tourner dans le sens horaire",
    tilt: "Pencher",
    tilts: {
      left: "Pencher à gauche",
      right: "Pencher à droite",
      away: "Pencher vers le fond",
      near: "Pencher vers vous",
    },
    under: "Plus bas",
    underHelp: "Passer sous ce que la pièce touche",
    over: "Au sommet",
    letGo: "Lâcher",
    lands: (height: string) => `Se pose à ${height}, au point bleu.`,
    onTable: "Se pose sur la table.",
    misses: "D’ici, elle manquerait la tour.",
    notClear: "Une base demande une place libre sur la table.",
    drag: "Faites glisser pour déplacer la pièce.",
    keys: "Touches",
    keyList: [
      ["← ↑ → ↓", "glisser"],
      ["E R", "tourner"],
      ["F", "face"],
      ["I J K L", "pencher"],
      ["Maj", "pas fins"],
      ["C", "centrer"],
      ["⇟ ⇞", "rebord"],
      ["V + −", "vue"],
      ["Entrée", "lâcher"],
    ],
  },
});

const DIRECTIONS = [
  { name: "left", tilt: "tiltLeft", toRight: -1, away: 0 },
  { name: "right", tilt: "tiltRight", toRight: 1, away: 0 },
  { name: "away", tilt: "tiltAway", toRight: 0, away: 1 },
  { name: "near", tilt: "tiltNear", toRight: 0, away: -1 },
] as const;

/** Everything that the builder can do with the piece, for a player who looks from `yaw`. */
export function HandPanel({ hand, yaw }: { hand: OwnHand; yaw: number }) {
  const { view, isSending } = useGame();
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
      const isOnControl =
        event.target instanceof Element && event.target.closest("button, a, summary");
      if (effect) change(effect);
      else if (event.key === "Enter" && !event.repeat && !isOnControl) hand.letGo();
      else return;
      event.preventDefault();
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  });

  return (
    <section ref={panel} class="hand panel" tabIndex={-1} aria-label={t.hand}>
      <h2 class="hand-name">{piece.name[language.value]}</h2>
      <div class="hand-plan" role="group" aria-label={t.fromAbove}>
        <Plan hand={hand} yaw={yaw} />
        {DIRECTIONS.map(({ name, toRight, away }) => (
          <Tool
            glyph={name}
            label={t.nudge[name]}
            repeats
            onUse={to((grip) =>
              slid(grip, yaw, FINE_STEPS.slide * toRight, FINE_STEPS.slide * away),
            )}
          />
        ))}
        <span aria-hidden="true">{t.fromAbove}</span>
      </div>

      <Tools label={t.flip} kind="rests">
        {piece.rests.map((rest, index) => (
          <button
            type="button"
            class="towers-tool"
            aria-label={t.rest(index + 1)}
            aria-pressed={restOf(grip, piece) === index}
            onMouseDown={keepFocus}
            onClick={to((grip) => ({ ...grip, lie: rest }))}
            style={{ "--mm": `${Math.min(0.8, 35 / Math.hypot(...piece.size))}px` }}
          >
            <PiecePicture piece={piece} turn={rest} />
          </button>
        ))}
      </Tools>
      <Tools label={t.turn} kind="turn">
        <Tool
          glyph="turnLeft"
          label={t.turnLeft}
          repeats
          onUse={to((grip) => spun(grip, STEPS.turn))}
        />
        <input
          type="range"
          min={-180}
          max={180}
          aria-label={t.turn}
          aria-valuetext={`${-grip.spin}°`}
          value={-grip.spin}
          onInput={({ currentTarget: { valueAsNumber } }) =>
            change((grip) => ({ ...grip, spin: -valueAsNumber }))
          }
        />
        <Tool
          glyph="turnRight"
          label={t.turnRight}
          repeats
          onUse={to((grip) => spun(grip, -STEPS.turn))}
        />
      </Tools>
      <Tools label={t.tilt} kind="tilt">
        {DIRECTIONS.map(({ name, tilt, toRight, away }) => (
          <Tool
            glyph={tilt}
            label={t.tilts[name]}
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
        {grip.below !== null && <Tool glyph="under" label={t.under} onUse={lower} />}
        {!isBase && (
          <button
            type="button"
            class="button hand-under"
            title={grip.below === null ? t.underHelp : undefined}
            onMouseDown={keepFocus}
            onClick={grip.below === null ? lower : to((grip) => ({ ...grip, below: null }))}
          >
            <Glyph name={grip.below === null ? "under" : "over"} />
            {grip.below === null ? t.under : t.over}
          </button>
        )}
        <button
          type="button"
          class="button primary"
          aria-disabled={isSending || holding.isRefused}
          // The second half of a double click on the piece just chosen may land here.
          onClick={(event) => event.detail < 2 && hand.letGo()}
        >
          {t.letGo}
        </button>
      </div>
      <dl class="hand-keys soft" aria-label={t.keys}>
        {t.keyList.map(([keys, effect]) => (
          <div>
            <dt>{keys}</dt>
            <dd>{effect}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function statusOf({ grip, holding }: OwnHand, isBase: boolean): string {
  if (holding.isRefused) return isBase ? t.notClear : t.misses;
  if (!holding.touch || String(grip.at) === String(grip.home)) return t.drag;
  return holding.touch[2] < 0.5 ? t.onTable : t.lands(lengthText(holding.touch[2]));
}

function Tools(props: { label: string; kind: string; children: preact.ComponentChildren }) {
  return (
    <div class={`hand-tools is-${props.kind}`} role="group" aria-label={props.label}>
      <span aria-hidden="true">{props.label}</span>
      <div>{props.children}</div>
    </div>
  );
}
