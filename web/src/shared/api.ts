import t from "texts:site";
import { language } from "./language";

/** A failed request. Its message is for the player, and its status is 0 if nothing answered. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

/** GETs `api/PATH` in the player's language or, given a file or an object, POSTs that. */
export async function api<Answer>(path: string, body?: Blob | object): Promise<Answer> {
  const isFile = body instanceof Blob;
  const post = body && {
    method: "POST",
    headers: { "Content-Type": isFile ? "application/octet-stream" : "application/json" },
    body: isFile ? body : JSON.stringify(body),
  };
  const response = await fetch(`api/${path}?language=${language.peek()}`, post).catch(() => null);
  if (!response) throw new ApiError(t("api-unreachable"), 0);
  const answer = (await response.json().catch(() => null)) as { error?: string } | null;
  if (response.ok && answer !== null) return answer as Answer;
  throw new ApiError(
    answer?.error ?? t("api-status", { status: response.status }),
    response.status,
  );
}
