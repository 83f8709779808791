import t from "texts:puzzles";
import { useLoaded } from "../../lib/useLoaded";
import { useTitle } from "../../lib/useTitle";
import type { PuzzleChapter, PuzzleInfo } from "../../protocol";
import { Icon } from "../../ui/Icon";
import { allOf, nextUnsolved, usePieces } from "./catalog";
import { isSolved } from "./progress";
import "./list.css";

/** Every puzzle is open from the start. The list says which are solved, and which comes next. */
export function PuzzleList({ chapters }: { chapters: PuzzleChapter[] }) {
  useTitle(t("title"));
  const all = allOf(chapters);
  const solved = all.filter(({ id }) => isSolved(id)).length;
  const next = nextUnsolved(all);
  // The list shows before its pictures load. Loading them also makes a puzzle open faster.
  const pieces = usePieces().value;
  const Picture = useLoaded(() => import("../../games/towers/scene/PiecePicture"), []).value
    ?.PiecePicture;
  const pictures = ({ pieces: ids }: PuzzleInfo) =>
    Picture && pieces && ids.slice(0, 4).map((id) => <Picture piece={pieces.get(id)!} />);
  return (
    <div class="puzzle-list">
      <header>
        <h1>{t("title")}</h1>
        <p class="soft">{t("about")}</p>
        <label>
          <progress max={all.length} value={solved} />
          {t("progress", { solved, all: all.length })}
        </label>
        {next && (
          <a class="button primary" href={`puzzles/${next.id}`}>
            <Icon name="play" />
            {t(solved ? "go-on" : "begin", { title: next.title })}
          </a>
        )}
      </header>
      {chapters.map(({ title, puzzles }) => (
        <section key={title}>
          <h2>{title}</h2>
          <ol>
            {puzzles.map((puzzle) => (
              <li key={puzzle.id}>
                <a
                  class={isSolved(puzzle.id) ? "panel is-solved" : "panel"}
                  href={`puzzles/${puzzle.id}`}
                  aria-current={puzzle === next ? "step" : undefined}
                >
                  <span class="puzzle-pictures">{pictures(puzzle)}</span>
                  <strong>{t("heading", { number: puzzle.number, title: puzzle.title })}</strong>
                  {isSolved(puzzle.id) && (
                    <span class="puzzle-badge" role="img" aria-label={t("is-solved")}>
                      <Icon name="check" />
                    </span>
                  )}
                  {puzzle === next && <span class="puzzle-badge">{t("is-next")}</span>}
                </a>
              </li>
            ))}
          </ol>
        </section>
      ))}
    </div>
  );
}
