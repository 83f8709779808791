import t from "texts:wood";
import { useLoaded } from "../../../lib/useLoaded";
import { RichText } from "../../../ui/RichText";
import { fetchRulebook, rulesAt } from "../../../lib/rulebook";
import { language } from "../../../lib/language";
import { PhraseText } from "../../../ui/PhraseText";
import { useTowerGame } from "../game";
import { SetUpFigure } from "./SetUpFigure";

/** Shows how to lay the pieces out, and how to play with a smaller or uncoloured set. */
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
