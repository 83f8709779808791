import t from "texts:puzzles";
import { DeadEnd, Lazy, Pending } from "../../ui/Notices";
import { Site } from "../../ui/Site";
import { useLoaded } from "../../lib/useLoaded";
import { profile, refreshProfile } from "../../player/profile";
import { ApiError } from "../../lib/api";
import { allOf, useChapters } from "./catalog";
import { PuzzleList } from "./PuzzleList";

/** A whole page, without the site's header: the list, or else the puzzle `id`. */
export function PuzzlesPage({ id }: { id: string | undefined }) {
  const { value: chapters, error } = useChapters();
  const refreshed = useLoaded(() => refreshProfile().then(() => true), []);
  // Wait for the player's profile, or the list would briefly show every puzzle as unsolved.
  const isKnown = profile.value !== null || refreshed.value || refreshed.error;
  if (error instanceof ApiError && error.code === "puzzles_off") {
    return (
      <Site>
        <DeadEnd title={t("title")}>{error.message}</DeadEnd>
      </Site>
    );
  }
  if (!chapters || !(id || isKnown)) return <Pending error={error} />;
  const all = allOf(chapters);
  const puzzle = all.find((each) => each.id === id);
  if (!puzzle) {
    return (
      <Site>{id ? <DeadEnd title={t("missing")} /> : <PuzzleList chapters={chapters} />}</Site>
    );
  }
  return (
    <Lazy load={() => import("./PuzzlePage")}>
      {({ PuzzlePage }) => <PuzzlePage puzzle={puzzle} all={all} />}
    </Lazy>
  );
}
