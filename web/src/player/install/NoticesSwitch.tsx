import { useEffect, useId, useState } from "preact/hooks";
import t from "texts:notices";
import { Problem } from "../../ui/Notices";
import { path } from "../../lib/router";
import { useLoaded } from "../../lib/useLoaded";
import { useTask } from "../../lib/useTask";
import type { PushOffer } from "../../protocol";
import { api } from "../../lib/api";
import { Icon } from "../../ui/Icon";
import { installPrompt } from "./install";
import { hasNotices, isUninstalledOnIos, obstacle, turnOff, turnOn } from "./subscription";
import "./install.css";

/** Shows the switch for turn notices. On the page You, it also offers to install the site. */
export function NoticesSwitch() {
  if (path.value !== "you") return <Switch />;
  return (
    <>
      <h2>{t("title")}</h2>
      <Switch />
      <Install />
    </>
  );
}

function Switch() {
  const { isBusy, problem, run } = useTask();
  const offer = useLoaded(() => api<PushOffer>("push"), []).value;
  const helpId = useId();
  // The player may come back from the browser's settings with the permission changed.
  const [, redraw] = useState({});
  useEffect(() => {
    const onFocus = () => redraw({});
    addEventListener("focus", onFocus);
    return () => removeEventListener("focus", onFocus);
  }, []);
  const why = offer?.is_offered === false ? "not-offered" : obstacle();
  const isOn = !why && hasNotices.value;
  return (
    <div class="notices">
      <button
        class="notices-switch"
        role="switch"
        aria-checked={isOn}
        aria-busy={isBusy}
        aria-describedby={helpId}
        disabled={why !== null}
        onClick={() => run(isOn ? turnOff : turnOn)}
      >
        <Icon name="bell" />
        <span>{t("switch")}</span>
        <span class="notices-track" />
      </button>
      <p class="help" id={helpId}>
        {why ? t(`why-${why}`) : t("switch-help")}
      </p>
      <Problem>{problem}</Problem>
    </div>
  );
}

function Install() {
  const offered = installPrompt.value;
  if (!offered) {
    const needsHelp = isUninstalledOnIos() && obstacle() !== "not-installed";
    return needsHelp ? <p class="help">{t("install-ios")}</p> : null;
  }
  const install = () => {
    // The browser lets each install prompt be shown only once.
    installPrompt.value = null;
    void offered.prompt();
  };
  return (
    <button class="button" onClick={install}>
      <Icon name="phone" /> {t("install")}
    </button>
  );
}
