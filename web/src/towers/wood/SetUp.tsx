import t from "texts:wood";
import { useLoaded } from "../../app/useLoaded";
import { RichText } from "../../rules/RichText";
import { fetchRulebook, rulesAt } from "../../rules/rulebook";
import { language } from "../../shared/language";
import { PhraseText } from "../../shared/PhraseText";
import { useTowerGame } from "../game";
import { SetUpFigure } from "./SetUpFigure";

/** How to lay the pieces out, and how to make do with another set than the real one. */
export function SetUp() {
  const { frame, table } = useTowerGame();
  const { value: rulebook } = useLoaded(() => fetchRulebook(rulesAt(table)), [language.value]);
  const steps = frame.instructions ?? [];
  return (
    <section class="wood-set-up">
      <h2 class="visually-hidden">{t("set-up")}</h2>
      <div class="set-up-figures">
        {steps.map((step) => (
          <SetUpFigure step={step} />
        ))}
      </div>
      <ol>
        {steps.map(({ phrase }) => (
          <li>
            <PhraseText phrase={phrase} />
          </li>
        ))}
      </ol>
      {rulebook?.makeshift.map((text) => (
        <p>
          <RichText text={text} />
        </p>
      ))}
    </section>
  );
}
