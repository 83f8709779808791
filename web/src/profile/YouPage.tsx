import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import t from "texts:you";
import { useGames } from "../app/games";
import { Pending, Problem } from "../app/Notices";
import { fragmentValue } from "../app/router";
import { useLoaded } from "../app/useLoaded";
import { useTask } from "../app/useTask";
import { useTitle } from "../app/useTitle";
import { NoticesSwitch } from "../install/NoticesSwitch";
import { playerName } from "../lobby/memory";
import { NameField } from "../lobby/NameField";
import { Dialog } from "../shared/Dialog";
import { Icon } from "../shared/Icon";
import { ShareLink } from "../table/ShareLink";
import { revokeLink, signOut } from "./devices";
import { OpenLink, PasteLink } from "./OpenLink";
import {
  ensureProfile,
  profile,
  profileApi,
  profileToken,
  refreshProfile,
  wasRevoked,
} from "./profile";
import "../lobby/lobby.css";
import "./you.css";

const STEPS = { revoke: revokeLink, "sign-out": () => signOut(false), delete: () => signOut(true) };
type Step = keyof typeof STEPS;

export function YouPage() {
  const [offered, setOffered] = useState(() => fragmentValue("link"));
  const { error, value: isReady } = useLoaded(() => refreshProfile().then(() => true), []);
  useTitle(t("title"));
  useEffect(() => {
    const read = () => setOffered(fragmentValue("link"));
    addEventListener("hashchange", read);
    return () => removeEventListener("hashchange", read);
  }, []);
  const close = () => {
    history.replaceState(null, "", location.pathname);
    setOffered(null);
  };
  if (!isReady) return <Pending error={error} />;
  return (
    <div class="you">
      {offered === null ? (
        <Yours onPaste={setOffered} />
      ) : (
        <OpenLink key={offered} text={offered} onClose={close} />
      )}
    </div>
  );
}

function Yours({ onPaste }: { onPaste: (text: string) => void }) {
  const [step, setStep] = useState<Step>();
  const [done, setDone] = useState<Step>();
  const ask = (next: Step) => (
    <button class="button" onClick={() => setStep(next)}>
      {t(next)}
    </button>
  );
  const isKept = profile.value !== null;
  return (
    <>
      <h1>{t("title")}</h1>
      <p class="you-news" role="status">
        {done ? t(`${done}-done`) : wasRevoked.value && t("was-revoked")}
      </p>
      {isKept && <Name key={profileToken()} />}
      <Section title={t("devices")}>
        <p>{t("devices-help")}</p>
        <PrivateLink />
        {isKept && <div class="button-row">{ask("revoke")}</div>}
        <PasteLink onPaste={onPaste} />
      </Section>
      <section class="panel">
        <NoticesSwitch />
      </section>
      {isKept && (
        <Section title={t("data")}>
          <p>{t("data-help")}</p>
          <Download>
            {ask("sign-out")}
            {ask("delete")}
          </Download>
        </Section>
      )}
      {step && (
        <Confirm
          step={step}
          onClose={(isDone) => {
            setStep(undefined);
            if (!isDone) return;
            setDone(step);
            scrollTo(0, 0);
          }}
        />
      )}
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

function Name() {
  const [name, setName] = useState(playerName.value);
  const { problem, run } = useTask();
  const games = useGames().value ?? [];
  const { tables, bests } = profile.value!;
  const finished = tables.filter(({ status }) => status === "over");
  const puzzles = bests.filter(({ challenge }) => challenge.startsWith("puzzle:"));
  const submit = (event: Event) => {
    event.preventDefault();
    run(async () => {
      await profileApi("profile", { name });
      await refreshProfile();
      setName(playerName.value);
    });
  };
  return (
    <section class="panel">
      <form class="you-field" onSubmit={submit}>
        <NameField label={t("name")} value={name} onInput={setName} />
        <button class="button" disabled={name === playerName.value}>
          {t("save")}
        </button>
      </form>
      <Problem>{problem}</Problem>
      <ul class="facts">
        <li>{t("finished", { count: finished.length })}</li>
        <li>{t("won", { count: finished.filter(({ won, score }) => won && !score).length })}</li>
        {puzzles.length > 0 && <li>{t("puzzles", { count: puzzles.length })}</li>}
        {bests.flatMap(({ challenge, score, table }) => {
          const game = games.find(({ id }) => id === challenge)?.name;
          const isShown = tables.some(({ id, is_gone }) => id === table && !is_gone);
          const text = game && t("best", { game, height: score });
          return text ? <li>{isShown ? <a href={`replay/${table}`}>{text}</a> : text}</li> : [];
        })}
      </ul>
    </section>
  );
}

/** It stays hidden until asked for, as anyone who sees the screen could scan it. */
function PrivateLink() {
  const [shown, setShown] = useState<string>();
  const { isBusy, problem, run } = useTask();
  if (shown && shown === profileToken()) {
    return (
      <>
        <ShareLink path={`you#link=${shown}`} />
        <p class="help">{t("link-warning")}</p>
      </>
    );
  }
  const show = () => run(async () => setShown(await ensureProfile()));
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
    const text = JSON.stringify(await profileApi("profile/export"), null, 2);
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

function Confirm({ step, onClose }: { step: Step; onClose: (isDone: boolean) => void }) {
  const { isBusy, problem, run } = useTask();
  const go = () => run(() => STEPS[step]().then(() => onClose(true)));
  return (
    <Dialog title={t(step)} onClose={() => onClose(false)}>
      <p>{t(`${step}-help`)}</p>
      <Problem>{problem}</Problem>
      <div class="button-row">
        <button class="button primary" aria-busy={isBusy} onClick={go}>
          {t(step)}
        </button>
        <button class="button" onClick={() => onClose(false)}>
          {t("cancel")}
        </button>
      </div>
    </Dialog>
  );
}
