import { useEffect, useId, useRef, useState } from "preact/hooks";
import type { BuildingView, Phrase } from "../../protocol";
import { Icon } from "../../shared/Icon";
import { PhraseText } from "../../shared/PhraseText";
import { SeatName } from "../../shared/seats";
import { setting } from "../../shared/storage";
import { defineTexts } from "../../shared/texts";
import { useGame } from "../game";
import { lengthText, readHeight, type Unit } from "../lengths";
import { towerTexts } from "../texts";
import { Piece } from "../things/Piece";

const t = defineTexts({
  en: {
    report: "What happened?",
    stands: "It stands",
    fell: "It fell",
    height: "Height of the tower",
    unit: "Unit",
    confirm: "Confirm",
    back: "Back",
    example: (unit: Unit) => `Type a number, such as ${unit === "cm" ? "12.5" : "125"}.`,
    was: (height: string) => `It was ${height}.`,
    odd: "That is a big change: check the unit.",
    others: "Did it bring down other towers?",
  },
  fr: {
    report: "Que s’est-il passé ?",
    stands: "Elle tient",
    fell: "Elle est tombée",
    height: "Hauteur de la tour",
    unit: "Unité",
    confirm: "Valider",
    back: "Retour",
    example: (unit: Unit) => `Tapez un nombre, par exemple ${unit === "cm" ? "12,5" : "125"}.`,
    was: (height: string) => `Elle mesurait ${height}.`,
    odd: "C’est un grand écart : vérifiez l’unité.",
    others: "A-t-elle entraîné d’autres tours ?",
  },
});

const UNITS: Unit[] = ["cm", "mm"];
// No block adds this many millimetres, so the wrong unit is the likelier story.
const SUSPECT_RISE = 200;

const chosenUnit = setting("unit", "cm");

/** The builder says whether the tower stands, and how tall; or which towers fell. */
export function Report({ building }: { building: BuildingView }) {
  const { view, actions, choices } = useGame();
  const [verdict, setVerdict] = useState<"stands" | "falls" | null>(null);
  const others = view.towers.filter(({ number }) => view.shared_table && number !== building.tower);
  const fall = choices.find(({ verb }) => verb === "falls");
  const back = (
    <button type="button" class="button" onClick={() => setVerdict(null)}>
      {t.back}
    </button>
  );
  return (
    <section class="report panel" aria-label={t.report}>
      <h2>
        <Piece id={building.piece} />
        <Icon name="next" />
        <span>
          {view.shared_table ? towerTexts.tower(building.tower) : <SeatName seat={building.seat} />}
        </span>
      </h2>
      {verdict === "stands" && <Height tower={building.tower}>{back}</Height>}
      {verdict === "falls" && (
        <Fallen tower={building.tower} others={others.map(({ number }) => number)}>
          {back}
        </Fallen>
      )}
      {verdict === null && (
        <div
          class="report-buttons"
          onClickCapture={(event) => event.detail > 1 && event.stopPropagation()}
        >
          <button type="button" class="button gold" onClick={() => setVerdict("stands")}>
            <Icon name="check" />
            {t.stands}
          </button>
          {fall && !fall.refusal && (
            <button
              type="button"
              class="button primary"
              onClick={() => (others.length ? setVerdict("falls") : actions.play(fall.move))}
            >
              <Icon name="close" />
              {t.fell}
            </button>
          )}
        </div>
      )}
    </section>
  );
}

interface FormProps {
  tower: number;
  children: preact.ComponentChildren;
}

function Height({ tower, children }: FormProps) {
  const { view, actions } = useGame();
  const field = useRef<HTMLInputElement>(null);
  const id = useId();
  const [text, setText] = useState("");
  const [refused, setRefused] = useState<{ height: number; why: Phrase | null } | null>(null);
  const unit = chosenUnit.value === "mm" ? "mm" : "cm";
  const height = readHeight(text, unit);
  const was = view.towers.find(({ number }) => number === tower)?.height ?? 0;
  const why = refused?.height === height ? refused.why : null;

  useEffect(() => field.current?.focus(), []);
  useEffect(() => {
    if (height === null) return;
    void actions.check(`stands ${height}`).then((why) => setRefused({ height, why }));
  }, [height]);
  const submit = (event: Event) => {
    event.preventDefault();
    if (height === null || why) field.current?.focus();
    else actions.play(`stands ${height}`);
  };

  return (
    <form onSubmit={submit}>
      <label for={id}>{t.height}</label>
      <div class="report-height">
        <input
          ref={field}
          id={id}
          class="field"
          type="text"
          inputMode="decimal"
          enterKeyHint="done"
          autocomplete="off"
          maxLength={12}
          aria-describedby={`${id}-reading`}
          aria-invalid={Boolean(why) || (height === null && text !== "")}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <div role="radiogroup" aria-label={t.unit}>
          {UNITS.map((name) => (
            <label class="towers-option">
              <input
                type="radio"
                name={id}
                checked={unit === name}
                onChange={() => (chosenUnit.value = name)}
              />
              {name}
            </label>
          ))}
        </div>
      </div>
      <p id={`${id}-reading`} class="report-reading" role="status">
        {height === null ? (
          t.example(unit)
        ) : (
          <b>{`${lengthText(height, "cm")} = ${lengthText(height)}.`}</b>
        )}{" "}
        {was > 0 && t.was(lengthText(was, unit))}{" "}
        <span class="problem">
          {why ? <PhraseText phrase={why} /> : height !== null && isSuspect(height, was) && t.odd}
        </span>
      </p>
      <Confirm isReady={height !== null && !why}>{children}</Confirm>
    </form>
  );
}

function isSuspect(height: number, was: number): boolean {
  return height > was + SUSPECT_RISE || height < was / 2;
}

function Fallen({ tower, others, children }: FormProps & { others: number[] }) {
  const { actions } = useGame();
  const submit = (event: Event & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    const fallen = [tower, ...new FormData(event.currentTarget).getAll("tower").map(Number)];
    actions.play(`falls ${fallen.sort((first, second) => first - second).join(" ")}`);
  };
  return (
    <form onSubmit={submit}>
      <fieldset>
        <legend>{t.others}</legend>
        {others.map((number) => (
          <label class="towers-option">
            <input type="checkbox" name="tower" value={number} />
            {towerTexts.tower(number)}
          </label>
        ))}
      </fieldset>
      <Confirm isReady>{children}</Confirm>
    </form>
  );
}

function Confirm({ isReady, children }: { isReady: boolean; children: preact.ComponentChildren }) {
  return (
    <div class="report-buttons">
      {children}
      <button class="button gold" aria-disabled={!isReady}>
        {t.confirm}
      </button>
    </div>
  );
}
