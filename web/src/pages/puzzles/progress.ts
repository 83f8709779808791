import { profile } from "../../player/profile";

const PREFIX = "puzzle:";

export function solvedIds(): string[] {
  const challenges = profile.value?.bests.map(({ challenge }) => challenge) ?? [];
  return challenges
    .filter((name) => name.startsWith(PREFIX))
    .map((name) => name.slice(PREFIX.length));
}

export function isSolved(id: string): boolean {
  return solvedIds().includes(id);
}
