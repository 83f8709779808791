import t from "texts:rules";
import { useGames } from "../lib/games";
import { Pending } from "../ui/Notices";
import { useLoaded } from "../lib/useLoaded";
import type { GameInfo, Variant } from "../protocol";
import { language } from "../lib/language";
import { basari, type BasariOptions } from "./basari";
import { figureOf } from "../ui/figures/parts";
import { RichText, Ruling } from "../ui/RichText";
import { fetchRulebook } from "../lib/rulebook";
import type { Rules } from "./rules";
import "../ui/rules.css";

/** Shows a game's rules, in a page or a dialog. They reflect the given `recipe` and `options`. */
export function RulesSheet(wanted: Variant) {
  const { value: games, error } = useGames();
  if (!games) return <Pending error={error} />;
  const info = games.find(({ id }) => id === wanted.game);
  return (
    <div class="rules">
      {info?.family === "towers" ? (
        <TowerRules key={wanted.game} {...wanted} />
      ) : info?.family === "basari" ? (
        <Explanation rules={basari(inForce(info, wanted))} isUsual={!wanted.options} />
      ) : (
        <>
          <p class="rules-goal">{info?.tagline}</p>
          <p>{t("no-page")}</p>
        </>
      )}
    </div>
  );
}

function inForce({ options }: GameInfo, wanted: Variant): BasariOptions {
  const values = options.map(({ name, default: usual }) => [name, wanted.options?.[name] ?? usual]);
  return Object.fromEntries(values) as BasariOptions;
}

/** Fetches and shows a tower game's rules. The previous rules stay visible while new ones load. */
function TowerRules(wanted: Variant) {
  const keys = [JSON.stringify(wanted), language.value];
  const { value: rulebook, error } = useLoaded(() => fetchRulebook(wanted), keys);
  if (error) return <p role="alert">{error.message}</p>;
  if (!rulebook) return <Pending />;
  const { goal, steps, details, common, wood, notation } = rulebook;
  const rules = {
    goal,
    steps: steps.map((step) => ({ ...step, figure: figureOf(step) })),
    topics: [details, common, wood],
    notation,
  };
  return <Explanation rules={rules} isUsual={!wanted.options && !wanted.recipe} />;
}

function Explanation({ rules, isUsual }: { rules: Rules; isUsual: boolean }) {
  return (
    <>
      <p class="rules-goal">
        <RichText text={rules.goal} />
      </p>
      <ol class="rules-steps">
        {rules.steps.map(({ figure, title, text }) => (
          <li class="panel">
            <svg class="figure" viewBox="0 0 240 138" aria-hidden="true">
              {figure}
            </svg>
            <h2>
              <RichText text={title} />
            </h2>
            <p>
              <RichText text={text} />
            </p>
          </li>
        ))}
      </ol>
      <p class="rules-key soft">
        <Ruling>{t("rulings")}</Ruling> {isUsual && t("house-rules")}
      </p>
      <div class="rules-topics">
        {rules.topics.map(({ title, points }) => (
          <section>
            <h2>
              <RichText text={title} />
            </h2>
            <Points points={points} />
          </section>
        ))}
      </div>
      {rules.notation && (
        <details class="rules-notation">
          <summary>{rules.notation.title}</summary>
          <Points points={rules.notation.points} />
        </details>
      )}
    </>
  );
}

function Points({ points }: { points: string[] }) {
  return (
    <ul>
      {points.map((point) => (
        <li>
          <RichText text={point} />
        </li>
      ))}
    </ul>
  );
}
