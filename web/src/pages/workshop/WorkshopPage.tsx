import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import t from "texts:workshop";
import { FileButton } from "../../ui/FileButton";
import { useGames } from "../../lib/games";
import { Pending, Problem } from "../../ui/Notices";
import { navigate } from "../../lib/router";
import { useTask } from "../../lib/useTask";
import { useTitle } from "../../lib/useTitle";
import { GamePicture } from "../../ui/art/GamePicture";
import { newId } from "../../lib/ids";
import { unsavedDrafts } from "../../player/drafts";
import { playerApi, refreshProfile } from "../../player/profile";
import type { GameInfo, SavedVariant, Variant } from "../../protocol";
import { Dialog } from "../../ui/Dialog";
import { IconButton } from "../../ui/Icon";
import { examples } from "./examples";
import { addVariant, useMyVariants } from "./myVariants";
import { SaveStatus } from "./SaveStatus";
import { fetchForm, readFile } from "./requests";
import "../../ui/lobby.css";
import "./workshop.css";

/** Lists the starting points for a variant: the player's own, the games, examples and files. */
export function WorkshopPage() {
  const { value: games, error } = useGames();
  useTitle(t("workshop"));
  if (!games) return <Pending error={error} />;
  return (
    <div class="workshop">
      <header>
        <h1>{t("workshop")}</h1>
        <p>{t("pitch")}</p>
      </header>
      <Mine games={games} />
      <section>
        <h2>{t("start-game")}</h2>
        <ul class="workshop-games">
          {games.map(({ id, name }) => (
            <li key={id}>
              <a class="panel" href={`workshop/${newId()}#game=${encodeURIComponent(id)}`}>
                <GamePicture game={id} />
                <strong>{name}</strong>
              </a>
            </li>
          ))}
        </ul>
      </section>
      <Examples />
      <FromFile />
    </div>
  );
}

interface Listed {
  id: string;
  /** The version on the server, or 0 if the variant has not reached it. */
  at: number;
  variant: Variant;
}

function Mine({ games }: { games: GameInfo[] }) {
  const { value: stored = [], error } = useMyVariants();
  const drafts = unsavedDrafts("variant");
  const unsaved = drafts.map(({ edits: { value } }) => ({
    id: value.id,
    at: value.base,
    variant: value.latest,
  }));
  const saved = stored.filter(({ id }) => !unsaved.some((each) => each.id === id));
  const kept = [...unsaved, ...saved.sort((one, other) => other.at - one.at)].filter(
    (each): each is Listed => Boolean(each.variant),
  );
  const [toDelete, setToDelete] = useState<Listed>();
  const { problem, run } = useTask();
  const draftFor = (id: string) => drafts.find(({ edits }) => edits.value.id === id);
  const gameOf = ({ variant }: Listed) => games.find(({ id }) => id === variant.game)?.name;
  const nameOf = (each: Listed) => each.variant.name || (gameOf(each) ?? each.variant.game);
  const remove = async ({ id, at }: Listed) => {
    setToDelete(undefined);
    const deletion = { id, base: at, variant: null };
    const answer = at ? await playerApi<SavedVariant>("profile/variants", deletion) : null;
    draftFor(id)?.discard();
    await refreshProfile();
    if (answer?.conflict) throw new Error(t("delete-conflict"));
  };
  if (error) return <Problem>{error.message}</Problem>;
  if (!kept.length) return null;
  return (
    <section>
      <h2>{t("mine")}</h2>
      <ul class="variant-list">
        {kept.map((each) => (
          <li key={each.id} class="panel">
            <a href={`workshop/${each.id}`}>
              <Summary game={each.variant.game} name={nameOf(each)}>
                {each.variant.about || gameOf(each)}
              </Summary>
            </a>
            <IconButton
              icon="close"
              label={t("delete-named", { name: nameOf(each) })}
              onClick={() => setToDelete(each)}
            />
          </li>
        ))}
      </ul>
      {drafts[0] && <SaveStatus draft={drafts[0]} />}
      <Problem>{problem}</Problem>
      {toDelete && (
        <Dialog title={t("delete-title")} onClose={() => setToDelete(undefined)}>
          <p>{t("delete-help", { name: nameOf(toDelete) })}</p>
          <button class="button primary" onClick={() => run(() => remove(toDelete))}>
            {t("delete")}
          </button>
        </Dialog>
      )}
    </section>
  );
}

function Examples() {
  const { isBusy, problem, run } = useTask();
  return (
    <section>
      <h2>{t("start-example")}</h2>
      <ul class="variant-list" aria-busy={isBusy}>
        {examples().map(({ summary, read }) => (
          <li key={summary.name} class="panel">
            <button
              onClick={() =>
                run(async () => navigate(`variant#v=${(await fetchForm(await read())).code}`))
              }
            >
              <Summary game={summary.game} name={summary.name!}>
                {summary.about}
              </Summary>
            </button>
          </li>
        ))}
      </ul>
      <Problem>{problem}</Problem>
    </section>
  );
}

function FromFile() {
  const { problem, run } = useTask();
  const open = async (file: File) => {
    const rules = await readFile(file);
    const name = rules.name ?? file.name.replace(/\.toml$/i, "").slice(0, 100);
    const { variant, code } = await fetchForm({ ...rules, name });
    const { id } = (await addVariant(variant)).edits.value;
    navigate(`workshop/${id}#v=${code}`);
  };
  return (
    <section class="workshop-file">
      <FileButton label={t("load")} onFile={(file) => run(() => open(file))} />
      <Problem>{problem}</Problem>
    </section>
  );
}

function Summary(props: { game: string; name: string; children: ComponentChildren }) {
  return (
    <>
      <GamePicture game={props.game} />
      <strong>
        <bdi>{props.name}</bdi>
      </strong>
      <span class="soft">
        <bdi>{props.children}</bdi>
      </span>
    </>
  );
}
