import { useEffect, useState } from "preact/hooks";
import lobbyText from "texts:lobby";
import t from "texts:workshop";
import { useGames } from "../app/games";
import { DeadEnd, Pending } from "../app/Notices";
import { fragmentValue, navigate } from "../app/router";
import { useLoaded } from "../app/useLoaded";
import { useTitle } from "../app/useTitle";
import { playerName } from "../lobby/memory";
import { Picker } from "../lobby/Picker";
import { refreshProfile } from "../profile/profile";
import type { GameInfo, Variant, VariantForm } from "../protocol";
import { RulesSheet } from "../rules/RulesSheet";
import { IconButton } from "../shared/Icon";
import { Actions } from "./Actions";
import { Changes } from "./Changes";
import { rulesOf } from "./edits";
import { Fields } from "./fields/Field";
import { keep, MOST_VARIANTS, myVariants, type Keeping } from "./kept";
import { Parts } from "./Parts";
import { fetchForm, openCode, useForm } from "./requests";
import "./editor.css";

const VIEWS = ["edit", "rules"] as const;

/** One of the player's own, or else a new one from the game or the link in the address. */
async function open(id: string, games: GameInfo[]): Promise<VariantForm | null> {
  // Another device may have changed it.
  await refreshProfile().catch(() => {});
  const kept = myVariants().find((each) => each.id === id);
  if (kept) return fetchForm(kept.variant);
  const [code, remixed] = [fragmentValue("v"), fragmentValue("remix")];
  if (code) return openCode(code);
  const from: Variant = remixed
    ? (await openCode(remixed)).variant
    : { game: fragmentValue("game") ?? "" };
  const game = games.find((each) => each.id === from.game);
  if (!game) return null;
  const name = from.name
    ? t("remix-name", { name: [...from.name].slice(0, 80).join("") })
    : t("first-name", { name: game.name });
  return fetchForm({ ...from, name, author: playerName.value });
}

export function EditorPage({ id }: { id: string }) {
  const { value: games, error: noGames } = useGames();
  const { value: first, error } = useLoaded(async () => games && open(id, games), [!games]);
  if (first === null) return <DeadEnd title={t("missing")}>{t("missing-why")}</DeadEnd>;
  const game = games?.find((each) => each.id === first?.variant.game);
  if (!first || !game) return <Pending error={noGames ?? error} />;
  return <Editor id={id} game={game} first={first} />;
}

function Editor({ id, game, first }: { id: string; game: GameInfo; first: VariantForm }) {
  const [variant, setVariant] = useState(first.variant);
  const [keeping, setKeeping] = useState<Keeping>();
  const [view, setView] = useState<(typeof VIEWS)[number]>("edit");
  const asked = useForm(variant, first);
  const { form } = asked;
  const change = (changed: Variant) => {
    setVariant(changed);
    setKeeping(keep(id, changed));
  };
  useTitle(variant.name || game.name);
  // The address then works in any browser, and after a reload in one that keeps nothing.
  useEffect(() => {
    history.replaceState(null, "", `${location.pathname}#v=${form.code}`);
  }, [form.code]);

  // The parts may not suit the number that was asked for.
  const players =
    form.player_counts.find((count) => count === variant.players) ?? form.variant.players!;
  const editing = { variant, players, onChange: change };
  return (
    <div class="editor" data-view={view}>
      <header>
        <IconButton icon="back" label={t("workshop")} onClick={() => navigate("workshop")} />
        <input
          class="field"
          aria-label={t("name")}
          dir="auto"
          maxLength={100}
          placeholder={game.name}
          value={variant.name ?? ""}
          onInput={(event) => change({ ...variant, name: event.currentTarget.value })}
        />
        <p class={keeping && keeping !== "kept" ? "problem" : "help"} role="status">
          {keeping
            ? t(`keeping-${keeping}`, { limit: MOST_VARIANTS })
            : t("starts-from", { game: game.name })}
        </p>
      </header>
      <div class="editor-views">
        <Picker
          label={t("view")}
          values={VIEWS}
          name={(each) => t(`view-${each}`)}
          value={view}
          onPick={setView}
        />
      </div>
      <div class="editor-edit">
        <section class="panel">
          <Picker
            label={lobbyText("setup-players")}
            values={form.player_counts}
            name={String}
            value={players}
            onPick={(count) => change({ ...variant, players: count })}
          />
        </section>
        <Parts form={form} {...editing} />
        {form.options.length > 0 && (
          <section class="panel">
            <Fields settings={form.options.map((info) => ({ info }))} {...editing} />
          </section>
        )}
      </div>
      <section class="editor-rules" aria-label={t("view-rules")}>
        {form.problem && form.roles.length ? (
          <p class="soft">{t("no-rules")}</p>
        ) : (
          <>
            {!form.roles.length && <Changes form={form} />}
            <RulesSheet {...rulesOf(form.variant)} />
          </>
        )}
      </section>
      <Actions variant={variant} onChange={change} {...asked} />
    </div>
  );
}
