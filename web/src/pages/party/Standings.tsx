import callText from "texts:calls";
import t from "texts:party";
import type { Evening, PartyInfo } from "../../protocol";
import { MemberAvatar, namesOf } from "./members";

interface StandingsProps {
  party: PartyInfo;
  evening?: Evening;
  /** The reader's own members, whose rows stand out. */
  yours?: string[];
}

/** Shows the score of an evening, with the rule by which it is counted. */
export function Standings({ party, evening = party.evening, yours = [] }: StandingsProps) {
  const most = Math.max(1, evening.standings[0]?.points ?? 0);
  return (
    <div class="standings">
      <ol>
        {evening.standings.map(({ member, name, place, points, wins, games }) => (
          <li
            key={member}
            value={place}
            class={yours.includes(member) ? "yours" : undefined}
            style={{ "--share": `${(100 * points) / most}%` }}
          >
            <span class="standing-place">{place}</span>
            <MemberAvatar party={party} id={member} />
            <bdi>{name}</bdi>
            <small>{t("score-wins", { wins, games })}</small>
            <b>{points}</b>
          </li>
        ))}
      </ol>
      <EveningOracle party={party} evening={evening} />
      <p class="standings-rule">{t("score-rule")}</p>
    </div>
  );
}

/** Names whoever called "stands" or "falls" best in an evening, if anyone did. */
export function EveningOracle({ party, evening }: { party: PartyInfo; evening: Evening }) {
  if (!evening.oracle) return null;
  const { members, points } = evening.oracle;
  return (
    <p class="evening-oracle">
      {callText("evening-oracle", { names: namesOf(party, members), points })}
    </p>
  );
}
