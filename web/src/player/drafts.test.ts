import { signal } from "@preact/signals";
import { beforeEach, expect, test, vi } from "vitest";
import { ApiError } from "../lib/api";
import { draftOf, unsavedDrafts } from "./drafts";
import { departures, playerApi } from "./profile";
import { listUnsent } from "./unsent";

vi.mock("./profile", () => ({ departures: signal(0), ensurePlayer: vi.fn(), playerApi: vi.fn() }));

const post = vi.mocked(playerApi);
const named = (name: string) => ({ game: "market", name });
const bodies = () => post.mock.calls.map(([, body]) => body);

beforeEach(() => {
  vi.useFakeTimers();
  post.mockReset();
  for (const draft of unsavedDrafts("variant")) draft.discard();
});

test("an edit whose answer was lost is sent again before a newer one", async () => {
  const draft = draftOf("variant", "a", 5);
  post.mockRejectedValueOnce(new ApiError("Offline", 0));
  draft.save(named("One"));
  await draft.send();
  draft.save(named("Two"));
  post.mockResolvedValueOnce({ id: "a", at: 6 }).mockResolvedValueOnce({ id: "a", at: 7 });
  await draft.send();
  expect(bodies().slice(1)).toEqual([
    { id: "a", base: 5, variant: named("One") },
    { id: "a", base: 6, variant: named("Two") },
  ]);
  expect([draft.status.value, listUnsent("draft")]).toEqual(["saved", []]);
});

test("a refused edit is kept, and no other version replaces it", async () => {
  const draft = draftOf("variant", "a", 5);
  post.mockRejectedValue(new ApiError("Full", 400));
  draft.save(named("One"));
  await draft.send();
  expect([draft.status.value, draft.refusal.value]).toEqual(["refused", "Full"]);
  expect(draft.follow(6)).toBe(false);
  expect(draftOf("variant", "a", 6)).toBe(draft);
  expect(listUnsent("draft")).toHaveLength(1);
});

test("an edit is never sent for the next player of the browser", async () => {
  const draft = draftOf("variant", "a", 0);
  draft.save(named("One"));
  departures.value++;
  await draft.send();
  expect([bodies(), listUnsent("draft")]).toEqual([[], []]);
});
