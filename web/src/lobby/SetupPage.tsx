import { useState } from "preact/hooks";
import t from "texts:lobby";
import { useGames } from "../app/games";
import { DeadEnd, Pending, Problem } from "../app/Notices";
import { useLoaded } from "../app/useLoaded";
import { useTask } from "../app/useTask";
import { useTitle } from "../app/useTitle";
import type { GameInfo, HouseRulesInfo, Level, Site } from "../protocol";
import { api } from "../shared/api";
import { Icon } from "../shared/Icon";
import { createTable } from "./create";
import { GameHeading } from "./GameHeading";
import { HouseRules } from "./HouseRules";
import { playerName } from "./memory";
import { NameField } from "./NameField";
import { isDefault } from "./options";
import { Picker } from "./Picker";
import { clockName, LEVELS } from "./labels";
import "./setup.css";

const CLOCKS = [0, 30, 60, 120, 300];

/** The game to set up and, if a file has changed its parts, what they make of it. */
interface Loaded {
  id: string;
  variant?: { game: GameInfo; recipe: HouseRulesInfo["recipe"] };
}

export function SetupPage({ id }: { id: string }) {
  const { value: games, error } = useGames();
  // A house-rules file names its game, which may be another than the one in the address.
  const [loaded, setLoaded] = useState<Loaded>({ id });
  const game = loaded.variant?.game ?? games?.find((each) => each.id === loaded.id);
  useTitle(game?.name);
  if (!games) return <Pending error={error} />;
  return game ? (
    <Setup game={game} recipe={loaded.variant?.recipe} onLoad={setLoaded} />
  ) : (
    <DeadEnd title={t("setup-unknown")} />
  );
}

interface SetupProps {
  game: GameInfo;
  recipe: HouseRulesInfo["recipe"];
  onLoad: (loaded: Loaded) => void;
}

function Setup({ game, recipe, onLoad }: SetupProps) {
  const [name, setName] = useState(playerName.value);
  const [wanted, setWanted] = useState(game.usual_players);
  const [levels, setLevels] = useState<Record<number, Level | "">>({});
  const [picked, setReferee] = useState<"physics" | "reported">("physics");
  const [clock, setClock] = useState(0);
  const [options, setOptions] = useState<Record<string, unknown>>({});
  const { isBusy, problem, run } = useTask();

  const lacksPhysics = useLoaded(() => api<Site>("site"), []).value?.has_physics === false;
  const referee = lacksPhysics ? "reported" : picked;
  const players = game.players.includes(wanted) ? wanted : game.usual_players;
  const others = Array.from({ length: players - 1 }, (_, index) => index + 2);
  const bots = others.flatMap((number) => levels[number] || []);
  const changed = Object.fromEntries(
    game.options
      .filter((option) => !isDefault(option, options[option.name]))
      .map(({ name }) => [name, options[name]]),
  );

  const loadFile = (file: HouseRulesInfo, game: GameInfo) => {
    setOptions(file.options);
    setWanted(file.players ?? wanted);
    onLoad({ id: game.id, variant: file.recipe ? { game, recipe: file.recipe } : undefined });
  };
  const reset = () => {
    setOptions({});
    onLoad({ id: game.id });
  };
  const submit = (event: Event) => {
    event.preventDefault();
    run(async () => {
      await createTable({
        game: game.id,
        players,
        name: name.trim(),
        bots,
        options: changed,
        referee: game.family === "towers" ? referee : undefined,
        recipe,
        clock_seconds: clock || null,
      });
      playerName.value = name.trim();
    });
  };

  return (
    <form class="setup" onSubmit={submit}>
      <GameHeading
        id={game.id}
        game={game}
        rules={{ game: game.id, players, options: changed, recipe }}
      />
      <section class="panel">
        <h2>{t("setup-who")}</h2>
        <NameField label={t("your-name")} value={name} onInput={setName} />
        {game.players.length > 1 && (
          <Picker
            label={t("setup-players")}
            values={game.players}
            name={String}
            value={players}
            onPick={setWanted}
          />
        )}
        <div class="setup-seats">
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
        <p class="help">{t("setup-friend-help")}</p>
      </section>
      <section class="panel">
        <h2>{t("setup-how")}</h2>
        {game.family === "towers" && (
          <Picker
            label={t("setup-pieces")}
            values={lacksPhysics ? [referee] : (["physics", "reported"] as const)}
            name={(each) => (each === "physics" ? t("setup-physics") : t("real-wood"))}
            help={referee === "physics" ? t("setup-physics-help") : t("setup-wood-help")}
            value={referee}
            onPick={setReferee}
          />
        )}
        {game.family === "towers" && lacksPhysics && <p class="help">{t("setup-no-physics")}</p>}
        <Picker
          label={t("clock")}
          values={CLOCKS}
          name={(seconds) => (seconds ? clockName(seconds) : t("setup-no-clock"))}
          help={t("setup-clock-help")}
          value={clock}
          onPick={setClock}
        />
        <HouseRules
          game={game}
          values={options}
          onChange={setOptions}
          onReset={reset}
          onFile={loadFile}
        />
      </section>
      <div class="setup-go">
        <Problem>{problem}</Problem>
        <button class="button primary" aria-busy={isBusy}>
          <Icon name={bots.length === others.length ? "play" : "people"} />
          {bots.length === others.length ? t("setup-start") : t("setup-open")}
        </button>
      </div>
    </form>
  );
}
