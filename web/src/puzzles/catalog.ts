import { useLoaded, type Loaded } from "../app/useLoaded";
import type { PieceInfo, PuzzleChapter, PuzzleInfo } from "../protocol";
import { api } from "../shared/api";
import { language } from "../shared/language";
import { isSolved } from "./progress";

const fetched = new Map<string, Promise<unknown>>();

/** Asks once, so that the next puzzle opens with no wait. */
function once<Answer>(path: string, variant = ""): Promise<Answer> {
  const key = `${path} ${variant}`;
  const answer = fetched.get(key) ?? api(path);
  fetched.set(key, answer);
  answer.catch(() => fetched.delete(key));
  return answer as Promise<Answer>;
}

export function useChapters(): Loaded<PuzzleChapter[]> {
  return useLoaded(() => once("puzzles", language.peek()), [language.value]);
}

export function usePieces(): Loaded<ReadonlyMap<string, PieceInfo>> {
  const load = async () => {
    const pieces = await once<PieceInfo[]>("pieces");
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
