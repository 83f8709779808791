import { effect } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { ensureProfile, refreshProfile } from "../profile/profile";
import { Attempt } from "./attempt";
import { connectTo } from "./link";

/** How long a success is still offered to the server after its player has gone on. */
const LINGER_MS = 60_000;
const RETRY_MS = 3000;

/** The attempt at a puzzle, connected for as long as its page is shown. */
export function useAttempt(id: string): Attempt {
  const attempt = useMemo(() => new Attempt(id, connectTo(id)), [id]);
  useEffect(() => {
    const { link } = attempt;
    link.open();
    const listeners = new AbortController();
    const { signal } = listeners;
    const probe = () => !document.hidden && link.probe();
    for (const event of ["online", "offline"]) addEventListener(event, probe, { signal });
    document.addEventListener("visibilitychange", probe, { signal });

    const stop = effect(() => {
      const success = attempt.success.value;
      if (success === "owed") return keepClaiming(attempt);
      if (success === "kept") refreshProfile().catch(() => {});
    });
    const end = () => {
      stop();
      listeners.abort();
      link.close();
    };
    return () => (attempt.success.peek() === "owed" ? void setTimeout(end, LINGER_MS) : end());
  }, [attempt]);
  return attempt;
}

/** Asks the server to keep the success in the player's profile, until it is stopped. */
function keepClaiming(attempt: Attempt): () => void {
  const claim = () =>
    void ensureProfile().then(
      (token) => attempt.claim(token),
      () => {},
    );
  claim();
  const timer = setInterval(claim, RETRY_MS);
  return () => clearInterval(timer);
}
