import { useEffect, useState } from "preact/hooks";
import t from "texts:review";
import { apiLines, type ApiError } from "../../lib/api";
import { language } from "../../lib/language";
import type { Phrase, Review, ReviewReport, Story, TableInfo } from "../../protocol";

/** What the server has reported so far. */
export interface Reviewed {
  story?: Story;
  review?: Review;
  /** From 0 to 1 while the server is working, and otherwise undefined. */
  progress?: number;
  problem?: string;
  /** Asks again. It is given only after a failure that may pass. */
  askAgain?: () => void;
}

/** Returns a text of the review in the player's language. */
export function worded(text: Record<string, Phrase>): Phrase {
  return text[language.value] ?? text.en ?? [];
}

/** Follows the review of a table's game, or of the game in `file`, if that game is finished. */
export function useReview(table: TableInfo, file: File | undefined): Reviewed {
  const isOver = table.status === "over";
  const [reviewed, setReviewed] = useState<Reviewed>(isOver ? { progress: 0 } : {});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    if (!isOver) return;
    const request = new AbortController();
    const note = ({ progress, story, review }: ReviewReport) =>
      setReviewed((old) =>
        review ? { story: review.story, review } : { story: story ?? old.story, progress },
      );
    const end = (problem: string, mayPass: boolean) => {
      if (request.signal.aborted) return;
      const askAgain = mayPass ? () => setAttempt(attempt + 1) : undefined;
      setReviewed((old) => (old.review ? old : { story: old.story, problem, askAgain }));
    };
    setReviewed(({ story }) => ({ story, progress: 0 }));
    apiLines(
      file ? "replays/review" : `tables/${table.id}/review`,
      file,
      request.signal,
      note,
    ).then(
      () => end(t("cut"), true),
      ({ message, status }: ApiError) => end(message, status < 400 || status >= 429),
    );
    return () => request.abort();
  }, [attempt]);
  return reviewed;
}
