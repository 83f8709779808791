import { useEffect } from "preact/hooks";
import { keepConnected } from "../../lib/connection";
import { useLoaded, type Loaded } from "../../lib/useLoaded";
import { draftOf, sendDrafts } from "../../player/drafts";
import { playerApi, profile } from "../../player/profile";
import { prepareToPlay } from "../../player/Warnings";
import type * as Wire from "../../protocol";
import { Attempt } from "./attempt";
import { connectTo } from "./link";

/** How long the socket stays open after the page is left, if a success is not stored yet. */
const LINGER_MS = 60_000;

async function fetchSaved(id: string): Promise<Wire.Attempt> {
  if (!profile.peek()) return { version: 0, steps: [], others: [] };
  return playerApi<Wire.Attempt>(`profile/attempts/${id}`);
}

async function open(id: string): Promise<Attempt> {
  await prepareToPlay();
  await sendDrafts();
  const { version, steps } = await fetchSaved(id);
  const draft = draftOf("attempt", id, version);
  return new Attempt(id, draft.edits.peek().latest ?? steps, draft, connectTo(id));
}

/** Loads the player's attempt at a puzzle, and keeps it connected while its page is shown. */
export function useAttempt(id: string): Loaded<Attempt> {
  const loaded = useLoaded(() => open(id), [id]);
  const attempt = loaded.value;
  useEffect(() => {
    if (!attempt) return;
    const close = keepConnected(attempt.link);
    return () => (attempt.success.peek() === "owed" ? void setTimeout(close, LINGER_MS) : close());
  }, [attempt]);
  return loaded;
}

/**
 * Follows the steps that other tabs and devices save. Returns the attempts that were set aside
 * because two of them changed the puzzle at once.
 */
export function useSavedAttempts(attempt: Attempt): Wire.PuzzleStep[][] {
  const { id, draft } = attempt;
  const saved = useLoaded(() => fetchSaved(id), [profile.value?.attempts[id]]).value;
  const isBusy = attempt.isBusy.value;
  useEffect(() => {
    if (saved && !isBusy && draft.follow(saved.version)) attempt.replaceSteps(saved.steps);
  }, [saved, isBusy, draft.status.value]);
  return saved?.others ?? [];
}
