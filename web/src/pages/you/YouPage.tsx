import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import playerText from "texts:player";
import t from "texts:you";
import { useGames } from "../../lib/games";
import { Pending, Problem } from "../../ui/Notices";
import { path, useFragmentValue } from "../../lib/router";
import { useLoaded } from "../../lib/useLoaded";
import { useTask } from "../../lib/useTask";
import { useTitle } from "../../lib/useTitle";
import { NoticesSwitch } from "../../player/install/NoticesSwitch";
import { NameField } from "../../ui/NameField";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { ShareLink } from "../../ui/ShareLink";
import type { Devices, Done, PlayerProgress, Profile } from "../../protocol";
import { DeviceList } from "./DeviceList";
import { OpenLink } from "./OpenLink";
import { PasteLink } from "./PasteLink";
import { hasWins, Records } from "./Records";
import { sendDrafts } from "../../player/drafts";
import {
  ensurePlayer,
  playerApi,
  profile,
  refreshProfile,
  rename,
  wasSignedOut,
} from "../../player/profile";
import "../../ui/lobby.css";
import "./you.css";

/** Something that the player must confirm, and the request that does it. */
interface Action {
  name: "sign-out-this" | "sign-out-other" | "revoke" | "delete";
  route: string;
}

/** The last action that succeeded. It is kept here because signing out starts the page afresh. */
const lastDone = signal<Action["name"] | null>(null);

export function YouPage() {
  const token = useFragmentValue("link");
  const { error, value: isReady } = useLoaded(() => refreshProfile().then(() => true), []);
  useTitle(t("title"));
  useEffect(
    () => () => {
      if (path.peek() === "you") return;
      lastDone.value = null;
      wasSignedOut.value = false;
    },
    [],
  );
  if (!isReady) return <Pending error={error} />;
  return <div class="you">{token ? <OpenLink key={token} token={token} /> : <Yours />}</div>;
}

function Yours() {
  const player = profile.value;
  const [action, setAction] = useState<Action>();
  const { value: signedIn, error } = useLoaded(
    async () => player && playerApi<Devices>("profile/devices"),
    [player],
  );
  const buttonFor = (name: Action["name"], route: string) => (
    <button class="button" onClick={() => setAction({ name, route })}>
      {t(name)}
    </button>
  );
  const done = lastDone.value;
  return (
    <>
      <h1>{t("title")}</h1>
      <p class="you-news" role="status">
        {done ? t(`${done}-done`) : wasSignedOut.value && playerText("signed-out")}
      </p>
      {player && <NameAndResults player={player} />}
      <Section title={t("link")}>
        <p>{t("link-help")}</p>
        <PrivateLink token={signedIn?.link} />
        <PasteLink />
      </Section>
      {player && (
        <Section title={t("devices")}>
          <Problem>{error?.message}</Problem>
          <DeviceList
            devices={signedIn?.devices ?? []}
            onSignOut={({ id, is_this }) =>
              setAction({
                name: is_this ? "sign-out-this" : "sign-out-other",
                route: `profile/devices/${id}`,
              })
            }
          />
          {buttonFor("revoke", "profile/link")}
        </Section>
      )}
      <section class="panel">
        <NoticesSwitch />
      </section>
      {player && (
        <Section title={t("data")}>
          <p>{t("data-help")}</p>
          <Download>{buttonFor("delete", "profile")}</Download>
        </Section>
      )}
      {action && <Confirm action={action} onClose={() => setAction(undefined)} />}
    </>
  );
}

function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="panel">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function NameAndResults({ player }: { player: Profile }) {
  const [typed, setName] = useState<string>();
  const name = typed ?? player.name;
  const { problem, run } = useTask();
  const games = useGames().value ?? [];
  const { tables, bests } = player;
  const { value: progress, error } = useLoaded(
    () => playerApi<PlayerProgress>("profile/progress"),
    [player],
  );
  const { records = [], best_streak = 0 } = progress ?? {};
  const played = records.reduce((sum, record) => sum + record.played, 0);
  const won = records.filter(hasWins).reduce((sum, record) => sum + record.won, 0);
  const puzzles = bests.filter(({ challenge }) => challenge.startsWith("puzzle:"));
  const submit = (event: Event) => {
    event.preventDefault();
    run(async () => {
      await rename(name);
      setName(undefined);
    });
  };
  return (
    <section class="panel">
      <form class="you-field" onSubmit={submit}>
        <NameField label={t("name")} value={name} onInput={setName} />
        <button class="button" disabled={name === player.name}>
          {t("save")}
        </button>
      </form>
      <Problem>{problem ?? error?.message}</Problem>
      <ul class="facts">
        {progress && <li>{t("finished", { count: played })}</li>}
        {progress && <li>{t("won", { count: won })}</li>}
        {best_streak > 0 && <li>{t("best-streak", { count: best_streak })}</li>}
        {puzzles.length > 0 && <li>{t("puzzles", { count: puzzles.length })}</li>}
        {bests.flatMap(({ challenge, score, table }) => {
          const game = games.find(({ id }) => id === challenge)?.name;
          const isShown = tables.some(({ id, is_gone }) => id === table && !is_gone);
          const text = game && t("best", { game, height: score });
          return text ? <li>{isShown ? <a href={`replay/${table}`}>{text}</a> : text}</li> : [];
        })}
      </ul>
      {records.length > 0 && (
        <>
          <h2>{t("record")}</h2>
          <Records records={records} />
        </>
      )}
    </section>
  );
}

/** Shows the private link only when asked, because anyone who sees the screen could scan it. */
function PrivateLink({ token }: { token: string | undefined }) {
  const [isShown, setShown] = useState(false);
  const { isBusy, problem, run } = useTask();
  if (isShown && token) {
    return (
      <>
        <ShareLink path={`you#link=${token}`} />
        <p class="help">{t("link-warning")}</p>
      </>
    );
  }
  const show = () => run(() => ensurePlayer().then(() => setShown(true)));
  return (
    <>
      <button class="button primary" aria-busy={isBusy} onClick={show}>
        <Icon name="link" /> {t("show-link")}
      </button>
      <Problem>{problem}</Problem>
    </>
  );
}

function Download({ children }: { children: ComponentChildren }) {
  const { isBusy, problem, run } = useTask();
  const download = async () => {
    const text = JSON.stringify(await playerApi("profile/export"), null, 2);
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    link.download = "chiche-profile.json";
    link.click();
  };
  return (
    <>
      <div class="button-row">
        <button class="button" aria-busy={isBusy} onClick={() => run(download)}>
          <Icon name="download" /> {t("download")}
        </button>
        {children}
      </div>
      <Problem>{problem}</Problem>
    </>
  );
}

function Confirm({ action: { name, route }, onClose }: { action: Action; onClose: () => void }) {
  const { isBusy, problem, run } = useTask();
  const confirm = async () => {
    await sendDrafts();
    await (name === "revoke"
      ? playerApi<Done>(route, {})
      : playerApi<Done>(route, undefined, "DELETE"));
    lastDone.value = name;
    await refreshProfile();
    onClose();
    scrollTo(0, 0);
  };
  return (
    <Dialog title={t(name)} onClose={onClose}>
      <p>{t(`${name}-help`)}</p>
      <Problem>{problem}</Problem>
      <div class="button-row">
        <button class="button primary" aria-busy={isBusy} onClick={() => run(confirm)}>
          {t(name)}
        </button>
        <button class="button" onClick={onClose}>
          {t("cancel")}
        </button>
      </div>
    </Dialog>
  );
}
