export function PuzzlesCard() {
  return null;
}
