import { useEffect, useState } from "preact/hooks";
import t from "texts:lobby";
import { fetchGame, useGames } from "../app/games";
import { DeadEnd, Pending, Problem } from "../app/Notices";
import { useLoaded } from "../app/useLoaded";
import { useTask } from "../app/useTask";
import { useTitle } from "../app/useTitle";
import type { GameInfo, Level, Site, Variant, VariantForm } from "../protocol";
import { api } from "../shared/api";
import { Icon } from "../shared/Icon";
import { rulesOf } from "../workshop/edits";
import { HouseRules } from "../workshop/HouseRules";
import { fetchForm, openCode, tableFor, useForm, useLinkCode } from "../workshop/requests";
import { createTable } from "./create";
import { GameHeading } from "./GameHeading";
import { playerName } from "./memory";
import { NameField } from "./NameField";
import { Picker } from "./Picker";
import { clockName, daysName, LEVELS } from "./labels";
import "./setup.css";

const CLOCKS = [0, 30, 60, 120, 300];
const DAYS = [1, 3, 7];

/** A game as it is, or a variant from a link or a file, and how many can play it. */
interface Opened {
  form: VariantForm;
  counts: number[];
}

async function opened(form: VariantForm): Promise<Opened> {
  // A mistake in the numbers can be mended here, but parts that do not fit cannot.
  return { form, counts: (await fetchGame(form.variant)).players };
}

export function SetupPage({ id }: { id: string }) {
  const { value: games, error: noGames } = useGames();
  const code = useLinkCode();
  const usual = games?.find((each) => each.id === id)?.usual_players;
  const isKnown = games && usual !== undefined;
  // Whoever came here for a game that is usually played alone has friends in mind.
  const asked = { game: id, players: usual === 1 ? 2 : undefined };
  const { value: first, error } = useLoaded(
    async () => isKnown && opened(await (code ? openCode(code) : fetchForm(asked))),
    [code, isKnown],
  );
  if (isKnown === false) return <DeadEnd title={t("setup-unknown")} />;
  if (!games || !first || error) return <Pending error={noGames ?? error} />;
  return <Setup key={first.form.code} games={games} first={first} />;
}

function Setup({ games, first }: { games: GameInfo[]; first: Opened }) {
  const [name, setName] = useState(playerName.value);
  const [levels, setLevels] = useState<Record<number, Level | "">>({});
  const [picked, setReferee] = useState<"physics" | "wood">("physics");
  const [clock, setClock] = useState(0);
  const [isByDay, setByDay] = useState(false);
  const [days, setDays] = useState(1);
  const [{ counts, form: firstForm }, setOpened] = useState(first);
  const [variant, setVariant] = useState(first.form.variant);
  const { form, isCurrent } = useForm(variant, firstForm);
  const { isBusy, problem, run, clear } = useTask();
  useEffect(clear, [variant, name, picked]);

  // A house-rules file names its game, which may be another than the one in the address.
  const game = games.find((each) => each.id === variant.game)!;
  useTitle(variant.name ?? game.name);
  const lacksPhysics = useLoaded(() => api<Site>("site"), []).value?.has_physics === false;
  const referee = lacksPhysics ? "wood" : picked;
  const isWood = game.family === "towers" && referee === "wood";
  const players = variant.players!;
  const others = Array.from({ length: players - 1 }, (_, index) => index + 2);
  const bots = isWood ? [] : others.flatMap((number) => levels[number] || []);

  const mayBeByDay = !isWood && bots.length < others.length;
  const byDay = mayBeByDay && isByDay;

  const replace = async (other: Variant) => {
    const next = await opened(await fetchForm(other));
    const isKept = !other.players && next.counts.includes(players);
    setOpened(next);
    setVariant(isKept ? { ...other, players } : next.form.variant);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    run(async () => {
      await createTable({
        ...(await tableFor(variant)),
        name: name.trim(),
        bots,
        referee: game.family === "towers" ? referee : undefined,
        clock_seconds: byDay ? null : clock || null,
        clock_days: byDay ? days : null,
      });
      playerName.value = name.trim();
    });
  };

  return (
    <form class="setup" onSubmit={submit}>
      <GameHeading id={game.id} game={game} title={variant} rules={rulesOf(form.variant)} />
      <section class="panel">
        <h2>{t("setup-who")}</h2>
        <NameField label={t("your-name")} value={name} onInput={setName} />
        {counts.length > 1 && (
          <Picker
            label={t("setup-players")}
            values={counts}
            name={String}
            value={players}
            onPick={(count) => setVariant({ ...variant, players: count })}
          />
        )}
        <div class="setup-seats" hidden={isWood}>
          {others.map((number) => (
            <label key={number} class="labelled">
              {t("setup-player", { number })}
              <select
                class="field"
                value={levels[number] ?? ""}
                onChange={(event) =>
                  setLevels({ ...levels, [number]: event.currentTarget.value as Level })
                }
              >
                <option value="">{t("setup-friend")}</option>
                {LEVELS.map((level) => (
                  <option key={level} value={level}>
                    {t(`bots-${level}`)}
                  </option>
                ))}
              </select>
            </label>
          ))}
        </div>
        {players > 1 && (
          <p class="help">{isWood ? t("setup-wood-players") : t("setup-friend-help")}</p>
        )}
      </section>
      <section class="panel">
        <h2>{t("setup-how")}</h2>
        {game.family === "towers" && (
          <Picker
            label={t("setup-pieces")}
            values={lacksPhysics ? [referee] : (["physics", "wood"] as const)}
            name={(each) => (each === "physics" ? t("setup-physics") : t("real-wood"))}
            help={referee === "physics" ? t("setup-physics-help") : t("setup-wood-help")}
            value={referee}
            onPick={setReferee}
          />
        )}
        {game.family === "towers" && lacksPhysics && <p class="help">{t("setup-no-physics")}</p>}
        {mayBeByDay && (
          <Picker
            label={t("setup-pace")}
            values={[false, true]}
            name={(each) => (each ? t("setup-by-day") : t("setup-live"))}
            value={isByDay}
            onPick={setByDay}
          />
        )}
        {byDay ? (
          <Picker
            label={t("clock")}
            values={DAYS}
            name={daysName}
            help={t("setup-days-help")}
            value={days}
            onPick={setDays}
          />
        ) : (
          <Picker
            label={t("clock")}
            values={CLOCKS}
            name={(seconds) => (seconds ? clockName(seconds) : t("setup-no-clock"))}
            help={isWood ? t("setup-wood-clock") : t("setup-clock-help")}
            value={clock}
            onPick={setClock}
          />
        )}
        <HouseRules {...{ variant, players, form }} onChange={setVariant} onReplace={replace} />
      </section>
      <div class="setup-go">
        <Problem>{problem ?? (isCurrent && form.problem?.text)}</Problem>
        <button class="button primary" aria-busy={isBusy}>
          <Icon name={bots.length === others.length ? "play" : "people"} />
          {bots.length === others.length ? t("setup-start") : t("setup-open")}
        </button>
      </div>
    </form>
  );
}
