import { useEffect } from "preact/hooks";
import t from "texts:you";
import { Pending, Problem } from "../../ui/Notices";
import { navigate } from "../../lib/router";
import { useLoaded } from "../../lib/useLoaded";
import { useTask } from "../../lib/useTask";
import type { Profile } from "../../protocol";
import { api } from "../../lib/api";
import { sendDrafts } from "../../player/drafts";
import { profile, signIn } from "../../player/profile";

/** Asks before a private link signs this browser in, because the link may be someone else's. */
export function OpenLink({ token }: { token: string }) {
  const { value: offered, error } = useLoaded(
    () => api<Profile>("profile", undefined, { token }),
    [],
  );
  const { isBusy, problem, run } = useTask();
  const own = profile.value;
  const isSignedIn = offered && offered.id === own?.id;
  const close = () => navigate("you", { replaces: true });
  useEffect(() => void (isSignedIn && !isBusy && close()), [offered]);
  if (!offered || isSignedIn) return <Pending error={error} />;

  const hasOwn =
    own &&
    [own.tables, own.bests, own.variants, own.attempts].some((kept) => Object.keys(kept).length);
  const open = (joins: boolean) => () =>
    run(async () => {
      await sendDrafts();
      await signIn({ link: token, joins });
      navigate("./", { replaces: true });
    });
  return (
    <section class="panel" aria-busy={isBusy}>
      <h1>{offered.name ? t("open-as", { name: offered.name }) : t("open-unnamed")}</h1>
      <p>{t("open-help", { count: offered.tables.length })}</p>
      {hasOwn && <p>{t("open-own", { count: own.tables.length })}</p>}
      <Problem>{problem}</Problem>
      {/* The link of a player with nothing to join must not come to open this one. */}
      <button class="button primary" onClick={open(Boolean(hasOwn))}>
        {hasOwn ? t("open-merge") : t("open")}
      </button>
      {hasOwn && (
        <>
          <p class="help">{t("open-merge-help")}</p>
          <button class="button" onClick={open(false)}>
            {t("open-apart")}
          </button>
        </>
      )}
      <button class="button quiet" onClick={close}>
        {t("open-not-mine")}
      </button>
    </section>
  );
}
