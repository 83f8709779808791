import t from "texts:screen";
import tableText from "texts:table";
import { useGame } from "../../lib/games";
import { muted } from "../../lib/sound";
import type { PartyInfo } from "../../protocol";
import { Icon, IconButton } from "../../ui/Icon";
import { HomeLink, LanguageSwitch } from "../../ui/Site";
import { BestTower } from "../party/BestTower";
import { PartyInvitation } from "../party/Invitation";
import { currentMembers, MemberChip, nameOf } from "../party/members";
import { Podium } from "../party/Podium";
import { EveningOracle, Standings } from "../party/Standings";

/** Nobody can scroll a TV, so lists are cut to what fits. */
const MOST = { standings: 10, chips: 15, chipsBesideStandings: 3 };

/** Shows how to join and the evening's score or, once the evening has ended, its podium. */
export function BetweenGames({ party }: { party: PartyInfo }) {
  const { evening } = party;
  return (
    <div class="screen-lobby" data-phase={party.phase}>
      {party.phase === "podium" ? (
        <>
          <section>
            <Podium party={party} evening={evening} />
            {evening.best_tower && <EveningOracle party={party} evening={evening} />}
          </section>
          {evening.best_tower ? (
            <BestTower party={party} evening={evening} />
          ) : (
            <Score party={party} />
          )}
        </>
      ) : (
        <>
          <section class="screen-join panel">
            <h1>{t("join")}</h1>
            <PartyInvitation party={party} isScreen />
          </section>
          <section class="screen-people">
            <Heading party={party} />
            {evening.standings.length > 0 && <Score party={party} />}
            <Newcomers party={party} />
          </section>
        </>
      )}
      <Controls party={party} />
    </div>
  );
}

/** Shows the short code, so that a latecomer can join at any time. */
export function JoinCode({ party: { code } }: { party: PartyInfo }) {
  return code ? (
    <b class="screen-code">{t("join-code", { code: `${code.slice(0, 3)} ${code.slice(3)}` })}</b>
  ) : null;
}

function Heading({ party }: { party: PartyInfo }) {
  const game = useGame(party.considering ?? undefined);
  const name = nameOf(party, party.host);
  if (!party.host) return <h2>{t("first-is-host")}</h2>;
  if (party.phase === "result") return <h2>{t("standings")}</h2>;
  return <h2>{game ? t("considering", { name, game: game.name }) : t("choosing", { name })}</h2>;
}

function Score({ party }: { party: PartyInfo }) {
  const standings = party.evening.standings.slice(0, MOST.standings);
  return <Standings party={party} evening={{ ...party.evening, standings }} />;
}

/** Shows those who are not in the standings yet, the latest to join first if they do not all fit. */
function Newcomers({ party }: { party: PartyInfo }) {
  const ranked = party.evening.standings.map(({ member }) => member);
  const members = currentMembers(party).filter(({ id }) => !ranked.includes(id));
  const shown = members.slice(-(ranked.length ? MOST.chipsBesideStandings : MOST.chips));
  return (
    <ul class="screen-members">
      {shown.map((member) => (
        <li key={member.id}>
          <MemberChip party={party} member={member} />
        </li>
      ))}
      {members.length > shown.length && (
        <li>{t("more", { count: members.length - shown.length })}</li>
      )}
    </ul>
  );
}

function Controls({ party }: { party: PartyInfo }) {
  const toggleFullScreen = () =>
    void (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen());
  return (
    <footer>
      <HomeLink />
      <LanguageSwitch />
      <IconButton
        icon={muted.value ? "muted" : "sound"}
        label={tableText(muted.value ? "layout-unmute" : "layout-mute")}
        onClick={() => (muted.value = !muted.value)}
      />
      {document.fullscreenEnabled && (
        <button class="button quiet" onClick={toggleFullScreen}>
          <Icon name="screen" /> {t("full")}
        </button>
      )}
      {party.phase === "podium" && <JoinCode party={party} />}
    </footer>
  );
}
