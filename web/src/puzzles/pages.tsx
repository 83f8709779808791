/** A whole page, without the site's header: the list, or else the puzzle `id`. */
export function PuzzlesPage({ id }: { id: string | undefined }) {
  return <>{id}</>;
}
