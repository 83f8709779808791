import { useEffect, useState } from "preact/hooks";
import lobbyText from "texts:lobby";
import t from "texts:workshop";
import { useGames } from "../../lib/games";
import { DeadEnd, Pending } from "../../ui/Notices";
import { fragmentChanges, fragmentValue, navigate } from "../../lib/router";
import { useLoaded } from "../../lib/useLoaded";
import { useTitle } from "../../lib/useTitle";
import { newId } from "../../lib/ids";
import { draftOf, sendDrafts, type Draft } from "../../player/drafts";
import { Picker } from "../../ui/Picker";
import { playerName, refreshProfile } from "../../player/profile";
import type { GameInfo, Variant, VariantForm } from "../../protocol";
import { RulesSheet } from "../../rules/RulesSheet";
import { IconButton } from "../../ui/Icon";
import { Actions } from "./Actions";
import { Changes } from "./Changes";
import { rulesOf, type Setting } from "./edits";
import { Fields, undoFieldOf } from "./fields/Field";
import { UndoButtons, UndoContext, useHistory } from "./history";
import { fetchMyVariants, useMyVariants } from "./myVariants";
import { SaveStatus } from "./SaveStatus";
import { Parts } from "./Parts";
import { fetchForm, openCode, useForm } from "./requests";
import { TableSizes } from "./TableSizes";
import "./editor.css";

const VIEWS = ["edit", "rules"] as const;

/** The `history.state` of an address that this editor wrote. A link that was sent has none. */
const OWN_ADDRESS = "editor";
/** An outdated link leaves the address after this long. Safari limits how often an address changes. */
const OUTDATED_MS = 500;

interface Opened {
  first: VariantForm;
  draft: Draft<"variant">;
}

/** Opens one of the player's variants, or starts a new one. Null means that there is none. */
async function open(id: string, games: GameInfo[]): Promise<Opened | null | undefined> {
  const code = fragmentValue("v");
  await refreshProfile();
  await sendDrafts();
  const stored = (await fetchMyVariants()).find((each) => each.id === id);
  const draft = draftOf("variant", id, stored?.at ?? 0);
  const own = draft.edits.peek().latest ?? stored?.variant;
  const first = await (own ? fetchForm(own) : formInAddress(games));
  if (own && code && code !== first?.code && history.state !== OWN_ADDRESS) {
    // The link holds other rules than the player's copy, so they open as a separate variant.
    return void navigate(`workshop/${newId()}#v=${code}`, { replaces: true });
  }
  return first && { first, draft };
}

/** Returns a new variant, from the link, the remix or the game that the address names. */
async function formInAddress(games: GameInfo[]): Promise<VariantForm | null> {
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
  const { value: opened, error } = useLoaded(
    async () => games && open(id, games),
    [!games, fragmentChanges.value],
  );
  if (opened === null) return <DeadEnd title={t("missing")}>{t("missing-why")}</DeadEnd>;
  const game = games?.find((each) => each.id === opened?.first.variant.game);
  if (!opened || !game) return <Pending error={noGames ?? error} />;
  return <Editor key={opened.first.code} game={game} {...opened} />;
}

/**
 * Holds the variant that is being edited. Saves each change, and follows the changes that other
 * tabs and devices save. `news` tells the player of those, and of a conflict with them.
 */
function useVariant({ first, draft }: Opened) {
  const [variant, setVariant] = useState(first.variant);
  const [news, setNews] = useState<"followed" | "deleted" | "conflict">();
  const { id } = draft.edits.value;
  const [firstId] = useState(id);
  const { change, record, steps } = useHistory(variant, (changed) => {
    setVariant(changed);
    if (news !== "conflict") setNews(undefined);
    draft.save(changed);
  });
  const stored = useMyVariants().value?.find((each) => each.id === id);
  useEffect(() => {
    if (!stored || !draft.follow(stored.at)) return;
    if (stored.variant) record();
    setVariant(stored.variant ?? variant);
    setNews(stored.variant ? "followed" : "deleted");
  }, [stored, draft.status.value]);
  // After a conflict, the server keeps this editor's version under a new id.
  useEffect(() => void (id !== firstId && setNews("conflict")), [id]);
  return { id, variant, change, steps, news };
}

function Editor({ game, first, draft: openedDraft }: Opened & { game: GameInfo }) {
  const [draft] = useState(openedDraft);
  const { id, variant, change, steps, news } = useVariant({ first, draft });
  const [view, setView] = useState<(typeof VIEWS)[number]>("edit");
  const asked = useForm(variant, first);
  const { form } = asked;
  useTitle(variant.name || game.name);
  // With the variant's link in it, the address can be copied and sent to anyone.
  useEffect(() => {
    const address = `workshop/${id}${asked.isCurrent ? `#v=${form.code}` : ""}`;
    const write = () => history.replaceState(OWN_ADDRESS, "", address);
    if (asked.isCurrent) return write();
    const timer = setTimeout(write, OUTDATED_MS);
    return () => clearTimeout(timer);
  }, [id, form.code, asked.isCurrent]);

  // The chosen parts may not allow the chosen number of players.
  const players =
    form.player_counts.find((count) => count === variant.players) ?? form.variant.players!;
  const onChange = (changed: Variant, setting?: Setting) => change(changed, undoFieldOf(setting));
  const editing = { variant, players, onChange };
  return (
    <UndoContext.Provider value={steps}>
      {" "}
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
            onInput={(event) => change({ ...variant, name: event.currentTarget.value }, "name")}
          />
          <SaveStatus
            draft={draft}
            news={
              news
                ? t(`news-${news}`)
                : draft.status.value
                  ? undefined
                  : t("starts-from", { game: game.name })
            }
          />
        </header>
        <div class="editor-views">
          <Picker
            label={t("view")}
            values={VIEWS}
            name={(each) => t(`view-${each}`)}
            value={view}
            onPick={setView}
          />
          <UndoButtons />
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
          <TableSizes variant={variant} form={form} players={players} onChange={change} />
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
    </UndoContext.Provider>
  );
}
