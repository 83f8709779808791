import { useEffect, useId, useRef, useState } from "preact/hooks";
import towersText from "texts:towers";
import t from "texts:wood";
import type { BuildingView, Phrase } from "../../protocol";
import { Icon } from "../../shared/Icon";
import { PhraseText } from "../../shared/PhraseText";
import { SeatName } from "../../shared/seats";
import { setting } from "../../shared/storage";
import { useTowerGame } from "../game";
import { lengthText, readHeight, type Unit } from "../lengths";
import { Piece } from "../supply/Piece";

const UNITS: Unit[] = ["cm", "mm"];
// No block adds this many millimetres, so the wrong unit is the likelier story.
const SUSPECT_RISE = 200;

const chosenUnit = setting("unit", "cm");

/** The builder says whether the tower stands, and how tall; or which towers fell. */
export function Report({ building }: { building: BuildingView }) {
  const { view, actions, choices } = useTowerGame();
  const [verdict, setVerdict] = useState<"stands" | "falls" | null>(null);
  const others = view.towers.filter(({ number }) => view.shared_table && number !== building.tower);
  const fall = choices.find(({ verb }) => verb === "falls");
  const back = (
    <button type="button" class="button" onClick={() => setVerdict(null)}>
      {t("back")}
    </button>
  );
  return (
    <section class="report panel" aria-label={t("report")}>
      <h2>
        <Piece id={building.piece} />
        <Icon name="next" />
        <span>
          {view.shared_table ? (
            towersText("tower", { number: building.tower })
          ) : (
            <SeatName seat={building.seat} />
          )}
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
            {t("stands")}
          </button>
          {fall && !fall.refusal && (
            <button
              type="button"
              class="button primary"
              onClick={() => (others.length ? setVerdict("falls") : actions.play(fall.move))}
            >
              <Icon name="close" />
              {t("fell")}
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
  const { view, actions } = useTowerGame();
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
      <label for={id}>{t("height")}</label>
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
        <div role="radiogroup" aria-label={t("unit")}>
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
          t("example", { unit })
        ) : (
          <b>{`${lengthText(height, "cm")} = ${lengthText(height)}.`}</b>
        )}{" "}
        {was > 0 && t("was", { height: lengthText(was, unit) })}{" "}
        <span class="problem">
          {why ? (
            <PhraseText phrase={why} />
          ) : (
            height !== null && isSuspect(height, was) && t("odd")
          )}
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
  const { actions } = useTowerGame();
  const submit = (event: Event & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    const fallen = [tower, ...new FormData(event.currentTarget).getAll("tower").map(Number)];
    actions.play(`falls ${fallen.sort((first, second) => first - second).join(" ")}`);
  };
  return (
    <form onSubmit={submit}>
      <fieldset>
        <legend>{t("others")}</legend>
        {others.map((number) => (
          <label class="towers-option">
            <input type="checkbox" name="tower" value={number} />
            {towersText("tower", { number })}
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
        {t("confirm")}
      </button>
    </div>
  );
}
