import t from "texts:party";
import { listed } from "../../lib/texts";
import type { Evening, PartyInfo } from "../../protocol";
import { Icon } from "../../ui/Icon";
import { MemberAvatar } from "./members";

/** Returns the line that names the winners of an evening. Nobody wins with no points. */
export function winnersLine({ standings }: Evening): string {
  const names = standings.flatMap(({ place, points, name }) => (place === 1 && points ? name : []));
  if (!names.length) return t("podium-nobody");
  return t("podium-winners", { names: listed(names), count: names.length });
}

/** Shows the first three places of an evening. People with equal points share a step. */
export function Podium({ party, evening }: { party: PartyInfo; evening: Evening }) {
  const steps = [1, 2, 3]
    .map((place) => evening.standings.filter((standing) => standing.place === place))
    .filter((step) => step.length);
  return (
    <div class="podium">
      <h2>{winnersLine(evening)}</h2>
      <ol>
        {steps.map((step) => {
          const { place, points } = step[0]!;
          return (
            <li key={place} value={place} data-place={place}>
              {place === 1 && points > 0 && <Icon name="crown" />}
              <span class="podium-people">
                {step.map(({ member, name }) => (
                  <span key={member}>
                    <MemberAvatar party={party} id={member} />
                    <bdi>{name}</bdi>
                  </span>
                ))}
              </span>
              <span class="podium-step">
                <b aria-hidden="true">{place}</b>
                {t("score-points", { points })}
              </span>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
