import { useState } from "preact/hooks";
import towersText from "texts:towers";
import t from "texts:wood";
import type { BuildingView } from "../../../protocol";
import { Icon } from "../../../ui/Icon";
import { PhraseText } from "../../../ui/PhraseText";
import { choiceFor, useTowerGame } from "../game";
import { HeightForm } from "./HeightForm";
import "./forms.css";

/** The builder's report: that the tower stands, with its height if asked, or which towers fell. */
export function Verdict({ building }: { building: BuildingView }) {
  const { view, actions, choices } = useTowerGame();
  const [form, setForm] = useState<"height" | "fallen" | null>(null);
  const others = view.towers.filter(({ number }) => view.shared_table && number !== building.tower);
  const [stands, falls] = [choiceFor(choices, "stands"), choiceFor(choices, "falls")];
  if (!stands) return null;
  const back = (
    <button type="button" class="button" onClick={() => setForm(null)}>
      {t("back")}
    </button>
  );
  if (form === "height") {
    const was = view.towers.find(({ number }) => number === building.tower)?.height;
    return (
      <HeightForm choice={stands} likely={building.likely ?? []} was={was} onPlay={actions.play}>
        {back}
      </HeightForm>
    );
  }
  if (form === "fallen") {
    return (
      <FallenForm tower={building.tower} others={others.map(({ number }) => number)}>
        {back}
      </FallenForm>
    );
  }
  return (
    <div class="wood-buttons verdict">
      <button
        type="button"
        class="button gold"
        onClick={() => (stands.up_to ? setForm("height") : actions.play(stands.move))}
      >
        <Icon name="check" />
        {t("stands")}
      </button>
      {falls && !falls.refusal && (
        <button
          type="button"
          class="button primary"
          onClick={() => (others.length ? setForm("fallen") : actions.play(falls.move))}
        >
          <Icon name="close" />
          {t("fell")}
        </button>
      )}
      {choices
        .filter(({ verb }) => verb === "level" || verb === "reaches")
        .map(({ move, label }) => (
          <button type="button" class="button verdict-other" onClick={() => actions.play(move)}>
            <PhraseText phrase={label} />
          </button>
        ))}
    </div>
  );
}

interface FallenFormProps {
  tower: number;
  others: number[];
  children: preact.ComponentChildren;
}

function FallenForm({ tower, others, children }: FallenFormProps) {
  const { actions } = useTowerGame();
  const submit = (event: Event & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    const fallen = [tower, ...new FormData(event.currentTarget).getAll("tower").map(Number)];
    actions.play(`falls ${fallen.sort((first, second) => first - second).join(" ")}`);
  };
  return (
    <form class="wood-form" onSubmit={submit}>
      <fieldset>
        <legend>{t("others", { number: tower })}</legend>
        {others.map((number) => (
          <label class="wood-option">
            <input type="checkbox" name="tower" value={number} />
            {towersText("tower", { number })}
          </label>
        ))}
      </fieldset>
      <div class="wood-buttons">
        {children}
        <button class="button gold">{t("confirm")}</button>
      </div>
    </form>
  );
}
