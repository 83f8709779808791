import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import t from "texts:workshop";
import { FileButton } from "../app/FileButton";
import { useGames } from "../app/games";
import { Pending, Problem } from "../app/Notices";
import { navigate } from "../app/router";
import { useTask } from "../app/useTask";
import { useTitle } from "../app/useTitle";
import { GamePicture } from "../art/GamePicture";
import { refreshProfile } from "../profile/profile";
import { variantProblem } from "../profile/variants";
import type { GameInfo } from "../protocol";
import { Dialog } from "../shared/Dialog";
import { IconButton } from "../shared/Icon";
import { examples } from "./examples";
import { discard, keep, myVariants, newId, type KeptVariant } from "./kept";
import { fetchForm, readFile } from "./requests";
import "../lobby/lobby.css";
import "./workshop.css";

/** Where inventing starts: from a game, an example, a file, or a variant of one's own. */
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

function Mine({ games }: { games: GameInfo[] }) {
  const [kept, setKept] = useState(myVariants);
  useEffect(() => {
    refreshProfile().then(
      () => setKept(myVariants()),
      () => {},
    );
  }, []);
  const [doomed, setDoomed] = useState<KeptVariant>();
  const gameOf = ({ variant }: KeptVariant) => games.find(({ id }) => id === variant.game)?.name;
  const nameOf = (each: KeptVariant) => each.variant.name || (gameOf(each) ?? each.variant.game);
  const remove = ({ id }: KeptVariant) => {
    discard(id);
    setKept(myVariants());
    setDoomed(undefined);
  };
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
              onClick={() => setDoomed(each)}
            />
          </li>
        ))}
      </ul>
      <Problem>{variantProblem.value && t("only-here", { why: variantProblem.value })}</Problem>
      {doomed && (
        <Dialog title={t("delete-title")} onClose={() => setDoomed(undefined)}>
          <p>{t("delete-help", { name: nameOf(doomed) })}</p>
          <button class="button primary" onClick={() => remove(doomed)}>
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
    const id = newId();
    keep(id, variant);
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
