import { useEffect, useMemo, useState } from "preact/hooks";
import lobbyText from "texts:lobby";
import t from "texts:party-phone";
import { api } from "../../lib/api";
import { seatsFor } from "../../lib/choosing";
import { fetchGame, useGame } from "../../lib/games";
import { useLoaded } from "../../lib/useLoaded";
import { useTask } from "../../lib/useTask";
import { botLevel, LevelPicker } from "../../player/botLevel";
import type { Level, Site, Variant, VariantForm } from "../../protocol";
import { GameHeading } from "../../rules/GameHeading";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Notices";
import { Picker } from "../../ui/Picker";
import { Changes } from "../workshop/Changes";
import { allSettings, isSame, rulesOf, valueOf } from "../workshop/edits";
import { UndoContext, useHistory } from "../workshop/history";
import { HouseRules } from "../workshop/HouseRules";
import { fetchForm, tableFor, useForm } from "../workshop/requests";
import { ClockSettings, type Clocks } from "./ClockSettings";
import { currentMembers, namesOf } from "./members";
import type { AtParty, PartySession } from "./session";
import { forgetWantedGame } from "./wantedGame";

/** The rules that a set-up starts from, and the numbers of players that they allow. */
interface Rules {
  form: VariantForm;
  variant: Variant;
  counts: number[];
}

/** Returns the rules in a form. Throws if its parts do not fit, which only the workshop can fix. */
export async function rulesIn(form: VariantForm): Promise<Rules> {
  // The form's own numbers of players are those that the workshop could extend the game to.
  return { form, variant: form.variant, counts: (await fetchGame(form.variant)).players };
}

/** Shows the game that the host has picked, with its settings and the buttons that start it. */
export function GameSetup({ session, party, first }: AtParty & { first: Rules }) {
  const [rules, setRules] = useState(first);
  const { change, steps } = useHistory(rules, setRules);
  const [clocks, setClocks] = useState<Clocks>({});
  const [wantedBots, setWantedBots] = useState(0);
  const [areBotsRandom, setBotsRandom] = useState(false);
  const [seatsAway, setSeatsAway] = useState(false);

  // In a game by the day, people are not expected to be connected.
  const isByDay = Boolean(clocks.clock_days);
  const away = currentMembers(party).flatMap((each) =>
    each.status === "away" && !each.sits_out ? each.id : [],
  );
  const people = seatsAway || isByDay ? [...party.queue, ...away] : party.queue;
  const { counts } = rules;
  const fewest = seatsFor(counts, people.length);
  const botCounts = counts
    .filter((count) => count >= fewest)
    .map((count) => Math.max(0, count - people.length));
  const bots = botCounts.findLast((count) => count <= wantedBots) ?? botCounts[0]!;
  const players = bots ? people.length + bots : fewest;

  const variant = useMemo(() => ({ ...rules.variant, players }), [rules.variant, players]);
  const { form, isCurrent } = useForm(variant, rules.form);
  const { isBusy, problem, run, clear } = useTask();
  useEffect(clear, [variant]);
  useShownToOthers(session, form.variant, isBusy);
  // A house-rules file names its game, which may be another than the one that was picked.
  const game = useGame(variant.game);
  const isTowers = game?.family === "towers";
  const lacksPhysics = useLoaded(() => api<Site>("site"), []).value?.has_physics === false;
  const mayUseScreen = !(isTowers && lacksPhysics);
  const mayUseWood = isTowers && !isByDay && (!bots || !mayUseScreen);

  const replace = async (other: Variant) => {
    const next = await rulesIn(await fetchForm(other));
    change(next);
  };
  const start = async (referee: "physics" | "wood", waits = false) => {
    const checked = isCurrent ? form : await fetchForm(variant);
    const level: Level = areBotsRandom ? "random" : botLevel();
    await session.command({
      type: "next_game",
      after: party.last_table,
      abandons: party.phase === "playing",
      waits,
      members: seatsAway && !isByDay ? people : undefined,
      choice: {
        ...tableFor(checked),
        ...clocks,
        // With no fixed number, the same game can be played again by whoever is there.
        players: waits || hasRulesBySeat(checked) ? players : undefined,
        bots: Array<Level>(referee === "wood" || waits ? 0 : bots).fill(level),
        referee,
      },
    });
    forgetWantedGame();
  };

  return (
    <div class="game-setup">
      <GameHeading id={variant.game} game={game} title={variant} rules={rulesOf(form.variant)}>
        <Changes form={form} />
      </GameHeading>
      {mayUseScreen && botCounts.length > 1 && (
        <Picker
          label={isByDay ? t("more-players") : t("bots")}
          values={botCounts}
          name={String}
          value={bots}
          onPick={setWantedBots}
        />
      )}
      {mayUseScreen && bots > 0 && !areBotsRandom && <LevelPicker />}
      {away.length > 0 && !isByDay && (
        <Check
          label={t("seat-away", { names: namesOf(party, away) })}
          value={seatsAway}
          onChange={setSeatsAway}
        />
      )}
      {!mayUseScreen && <p class="help">{t("setup-no-physics")}</p>}
      {mayUseWood && <p class="help">{t("wood-help")}</p>}
      <div>
        <ClockSettings clocks={clocks} mayUseWood={mayUseWood} onChange={setClocks} />
        <UndoContext.Provider value={steps}>
          <HouseRules
            {...{ variant, players, form }}
            onChange={(changed, field) => change({ ...rules, variant: changed }, field)}
            onReplace={replace}
          >
            {bots > 0 && (
              <Check
                label={lobbyText("bots-random")}
                value={areBotsRandom}
                onChange={setBotsRandom}
              />
            )}
          </HouseRules>
        </UndoContext.Provider>
      </div>
      <div class="setup-go" aria-busy={isBusy}>
        <Problem>{problem ?? (isCurrent && form.problem?.text)}</Problem>
        <p class="setup-summary">
          <bdi>{variant.name ?? game?.name}</bdi> · {t("players", { count: players })}
        </p>
        {people.length > players && (
          <p class="help">{t("no-seat-for", { names: namesOf(party, people.slice(players)) })}</p>
        )}
        {mayUseScreen && (
          <button class="button primary" onClick={() => run(() => start("physics"))}>
            <Icon name="play" />
            {bots
              ? t("start-with-bots", { count: bots })
              : mayUseWood
                ? t("start-on-screen")
                : t("start")}
          </button>
        )}
        {isByDay && bots > 0 && party.phase !== "playing" && (
          <button class="button gold" onClick={() => run(() => start("physics", true))}>
            {t("wait-for-friends", { count: bots })}
          </button>
        )}
        {mayUseWood && (
          <button class="button gold" onClick={() => run(() => start("wood"))}>
            {lobbyText("real-wood")}
          </button>
        )}
      </div>
    </div>
  );
}

/** Shows the other phones the rules that are being set up, until the game is being started. */
function useShownToOthers(session: PartySession, variant: Variant, isStarting: boolean): void {
  // The number of players is left out, so that an arrival does not count as a change of rules.
  const rules = { ...variant, players: undefined };
  const isUsual = isSame(rules, { game: variant.game });
  useEffect(() => {
    if (!isStarting) session.consider(variant.game, isUsual ? undefined : rules);
  }, [JSON.stringify(rules)]);
}

/** Returns whether a variant gives each seat a value of its own, which fixes their number. */
function hasRulesBySeat(form: VariantForm): boolean {
  return allSettings(form.variant, form).some(
    (setting) => setting.info.per_seat && Array.isArray(valueOf(form.variant, setting)),
  );
}

function Check(props: { label: string; value: boolean; onChange: (value: boolean) => void }) {
  return (
    <label class="setup-check">
      <input type="checkbox" checked={props.value} onChange={() => props.onChange(!props.value)} />
      {props.label}
    </label>
  );
}
