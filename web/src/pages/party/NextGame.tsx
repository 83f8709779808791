import { useEffect, useRef, useState } from "preact/hooks";
import t from "texts:party-phone";
import { useGame } from "../../lib/games";
import { language } from "../../lib/language";
import { useLoaded } from "../../lib/useLoaded";
import { NoticesSwitch } from "../../player/install/NoticesSwitch";
import type { PartyInfo } from "../../protocol";
import { GameHeading } from "../../rules/GameHeading";
import { Icon } from "../../ui/Icon";
import { Pending, Problem } from "../../ui/Notices";
import { Changes } from "../workshop/Changes";
import { rulesOf } from "../workshop/edits";
import { fetchForm } from "../workshop/requests";
import { CommandButton } from "./CommandButton";
import { GameList } from "./GameList";
import { GameSetup, rulesIn } from "./GameSetup";
import { nameOf } from "./members";
import type { AtParty } from "./session";
import { forgetWantedGame, pickedGame, wantedGame, type Picked } from "./wantedGame";

/** Lets the host choose and start a game, and shows the others what the host is looking at. */
export function NextGame(at: AtParty) {
  if (at.party.waiting_for) return <Promised {...at} />;
  return at.session.isHost.value ? <Choosing {...at} /> : <Waiting {...at} />;
}

/** Shows a game that will start when enough people have joined. */
function Promised({ session, party }: AtParty) {
  const { considering: game, considered_variant: variant } = party;
  return (
    <section class="panel next-game">
      <Considered party={party} />
      <p role="status">{t("starts-by-itself", { count: party.waiting_for! })}</p>
      <NoticesSwitch />
      {session.isHost.value && (
        <CommandButton session={session} command={{ type: "consider", game, variant }}>
          {t("stop-waiting")}
        </CommandButton>
      )}
    </section>
  );
}

function Waiting({ party }: AtParty) {
  const name = nameOf(party, party.host);
  return (
    <section class="panel next-game">
      <h2 aria-live="polite">
        {t(party.considering ? "host-considers" : "host-chooses", { name })}
      </h2>
      <Considered party={party} />
      <p class="soft">{t("you-follow")}</p>
    </section>
  );
}

/** Shows the game that the host is looking at, with its changed rules. */
function Considered({ party }: { party: PartyInfo }) {
  const { considering, considered_variant: variant } = party;
  const game = useGame(considering ?? undefined);
  const { value: form } = useLoaded(
    async () => variant && (await fetchForm(variant)),
    [JSON.stringify(variant), language.value],
  );
  if (!game) return null;
  return (
    <GameHeading
      id={game.id}
      game={game}
      title={variant}
      rules={rulesOf(variant ?? { game: game.id })}
    >
      {variant && form && <Changes form={form} />}
    </GameHeading>
  );
}

function Choosing({ session, party }: AtParty) {
  const [picked, setPicked] = useState(
    () =>
      wantedGame() ??
      (party.considering ? pickedGame(party.considering, party.considered_variant) : null),
  );
  const panel = useRef<HTMLElement>(null);
  const hasPicked = useRef(false);
  const pick = (next: Picked | null) => {
    forgetWantedGame();
    hasPicked.current = true;
    setPicked(next);
    if (!next) session.consider(undefined);
  };
  useEffect(() => {
    if (!hasPicked.current) return;
    // The button that was pressed has gone, and so the focus and the view move to its panel.
    panel.current!.focus({ preventScroll: true });
    panel.current!.scrollIntoView({ block: "nearest" });
  }, [picked]);
  const mayEnd = party.phase !== "playing" && party.evening.standings.length > 0;
  return (
    <section class="panel next-game" ref={panel} tabIndex={-1}>
      <div class="panel-head">
        <h2>{party.evening.games.length ? t("next-game") : t("first-game")}</h2>
        {picked ? (
          <button class="button quiet" onClick={() => pick(null)}>
            <Icon name="back" /> {t("other-game")}
          </button>
        ) : (
          mayEnd && (
            <CommandButton session={session} command={{ type: "end_evening" }}>
              <Icon name="crown" /> {t("end-evening")}
            </CommandButton>
          )
        )}
      </div>
      {picked ? (
        <Opening session={session} party={party} picked={picked} />
      ) : (
        <GameList party={party} onPick={pick} />
      )}
    </section>
  );
}

function Opening({ picked, ...at }: AtParty & { picked: Picked }) {
  const { value: first, error } = useLoaded(() => picked.open().then(rulesIn), [picked]);
  if (error) return <Problem>{error.message}</Problem>;
  return first ? <GameSetup {...at} first={first} /> : <Pending />;
}
