import t from "texts:rules";
import { playerRange, useGame, useGames } from "../app/games";
import { DeadEnd, Pending } from "../app/Notices";
import { RULES } from "./games";
import { RichText, Ruling } from "./RichText";
import type { Rules } from "./rules";
import "./rules.css";

function Explanation({ rules }: { rules: Rules }) {
  return (
    <>
      <p class="rules-goal">
        <RichText wording={rules.goal} />
      </p>
      <ol class="rules-steps">
        {rules.steps.map(({ figure, title, text }) => (
          <li class="panel">
            <svg class="figure" viewBox="0 0 240 138" aria-hidden="true">
              {figure}
            </svg>
            <h2>
              <RichText wording={title} />
            </h2>
            <p>
              <RichText wording={text} />
            </p>
          </li>
        ))}
      </ol>
      <p class="rules-key soft">
        <Ruling>{t("rulings")}</Ruling> {t("house-rules")}
      </p>
      <div class="rules-topics">
        {rules.topics.map(({ title, points }) => (
          <section>
            <h2>
              <RichText wording={title} />
            </h2>
            <ul>
              {points.map((point) => (
                <li>
                  <RichText wording={point} />
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
    </>
  );
}

/** The rules alone, for a dialog at the table. A plug-in's game has only its tagline. */
export function RulesSheet({ game }: { game: string }) {
  const rules = RULES.get(game)?.();
  const info = useGame(game);
  return (
    <div class="rules">
      {rules ? (
        <Explanation rules={rules} />
      ) : (
        <>
          <p class="rules-goal">{info?.tagline}</p>
          <p>{t("no-page")}</p>
        </>
      )}
    </div>
  );
}

export default function RulesPage({ game }: { game: string }) {
  const { value: games, error } = useGames();
  const info = games?.find(({ id }) => id === game);
  if (!games) return <Pending error={error} />;
  if (!info) return <DeadEnd title={t("missing")} />;
  return (
    <article class="rules">
      <div class="rules-head">
        <h1>{info.name}</h1>
        <span class="soft">{t("players", { range: playerRange(info) })}</span>
        <a class="button primary" href={`new/${game}`}>
          {t("play")}
        </a>
      </div>
      <RulesSheet game={game} />
      <nav class="rules-others" aria-label={t("others")}>
        <h2>{t("others")}</h2>
        <ul>
          {games.map(({ id, name }) => (
            <li key={id}>
              <a
                class="button"
                href={`rules/${id}`}
                aria-current={id === game ? "page" : undefined}
              >
                {name}
              </a>
            </li>
          ))}
        </ul>
      </nav>
    </article>
  );
}
