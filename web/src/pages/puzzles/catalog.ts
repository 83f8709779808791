import { useLoaded, type Loaded } from "../../lib/useLoaded";
import type { PieceInfo, PuzzleChapter, PuzzleInfo } from "../../protocol";
import { apiOnce } from "../../lib/api";
import { language } from "../../lib/language";
import { isSolved } from "./progress";

export function useChapters(): Loaded<PuzzleChapter[]> {
  return useLoaded(() => apiOnce("puzzles", language.peek()), [language.value]);
}

export function usePieces(): Loaded<ReadonlyMap<string, PieceInfo>> {
  const load = async () => {
    const pieces = await apiOnce<PieceInfo[]>("pieces");
    return new Map(pieces.map((piece) => [piece.id, piece]));
  };
  return useLoaded(load, []);
}

export function allOf(chapters: PuzzleChapter[]): PuzzleInfo[] {
  return chapters.flatMap(({ puzzles }) => puzzles);
}

/** The first that is not solved, from just after `current` and round again. */
export function nextUnsolved(all: PuzzleInfo[], current?: PuzzleInfo): PuzzleInfo | undefined {
  const index = all.findIndex(({ id }) => id === current?.id);
  const others = [...all.slice(index + 1), ...all.slice(0, Math.max(0, index))];
  return others.find(({ id }) => !isSolved(id));
}
