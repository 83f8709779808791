import { useLayoutEffect } from "preact/hooks";
import t from "texts:party-phone";
import { Icon } from "../../ui/Icon";
import { BestTower } from "./BestTower";
import { CommandButton } from "./CommandButton";
import { EarlierEvenings, GameResults } from "./Evenings";
import { PartyInvitation } from "./Invitation";
import { LobbyChat } from "./LobbyChat";
import { NextGame } from "./NextGame";
import { People } from "./People";
import { Podium } from "./Podium";
import type { AtParty } from "./session";
import { Standings } from "./Standings";

/** Shows a party between its games, and its podium at the end of an evening. */
export function Lobby({ session, party }: AtParty) {
  const at = { session, party };
  const isOver = party.phase === "podium";
  // Before the first game the invitation matters most, and after it the next game does.
  const isGathering = !isOver && !party.evening.games.length && session.isHost.value;
  useLayoutEffect(() => scrollTo(0, 0), []);
  const guests = (
    <div key="guests" class="lobby-column">
      {isGathering && <Invite {...at} />}
      <People {...at} />
      {!isGathering && <Invite {...at} />}
    </div>
  );
  const games = (
    <div key="games" class="lobby-column">
      {isOver ? <Finale {...at} /> : <NextGame {...at} />}
      <Score {...at} />
    </div>
  );
  return (
    <div class="lobby">
      <h1 class="visually-hidden">{t("title")}</h1>
      {isGathering ? [guests, games] : [games, guests]}
      <div class="lobby-column lobby-end">
        <LobbyChat chat={session.chat} />
        {party.evening.number > 1 && <EarlierEvenings party={party} />}
      </div>
    </div>
  );
}

export function Invite({ party }: AtParty) {
  return (
    <section class="panel">
      <div class="panel-head">
        <h2>{t("invite")}</h2>
        <a class="button quiet" href={`p/${party.id}/screen`} target="_blank">
          <Icon name="screen" /> {t("big-screen")}
        </a>
      </div>
      <PartyInvitation party={party} />
    </section>
  );
}

export function Score({ session, party }: AtParty) {
  if (!party.evening.standings.length) return null;
  return (
    <section class="panel">
      <h2>{t("score")}</h2>
      <Standings party={party} yours={session.yours.value} />
      <GameResults party={party} evening={party.evening} />
    </section>
  );
}

function Finale({ session, party }: AtParty) {
  const { evening } = party;
  return (
    <>
      <Podium party={party} evening={evening} />
      {session.isHost.value && (
        <div class="button-row lobby-actions">
          <CommandButton session={session} command={{ type: "consider" }}>
            {t("one-more")}
          </CommandButton>
          <CommandButton session={session} command={{ type: "new_evening" }} look="primary">
            {t("new-evening")}
          </CommandButton>
        </div>
      )}
      <p class="help">{t("link-lasts")}</p>
      {evening.best_tower && <BestTower party={party} evening={evening} isShared />}
    </>
  );
}
