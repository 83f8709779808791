import t from "texts:site";
import type { Problem } from "../protocol";
import { language } from "./language";

/** A failed request. Its message is for the player, and its status is 0 if nothing answered. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
    readonly code?: string,
  ) {
    super(message);
  }
}

interface Options {
  /** That of a profile. */
  token?: string;
  method?: "DELETE";
  signal?: AbortSignal;
}

async function request(
  path: string,
  body: Blob | object | undefined,
  { token, method, signal }: Options,
): Promise<Response> {
  const isFile = body instanceof Blob;
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  if (body) headers.set("Content-Type", isFile ? "application/octet-stream" : "application/json");
  const response = await fetch(`api/${path}?language=${language.peek()}`, {
    method: method ?? (body ? "POST" : "GET"),
    headers,
    body: isFile ? body : JSON.stringify(body),
    signal,
  }).catch(unreachable);
  if (response.ok) return response;
  throw refusal(response, (await response.json().catch(() => null)) as Problem | null);
}

function unreachable(): never {
  throw new ApiError(t("api-unreachable"), 0);
}

function refusal({ status }: Response, problem: Problem | null): ApiError {
  return new ApiError(problem?.error ?? t("api-status", { status }), status, problem?.code);
}

/** GETs `api/PATH` in the player's language or, given a file or an object, POSTs that. */
export async function api<Answer>(
  path: string,
  body?: Blob | object,
  options: Options = {},
): Promise<Answer> {
  const response = await request(path, body, options);
  const answer = (await response.json().catch(() => null)) as Answer | null;
  if (answer === null) throw refusal(response, null);
  return answer;
}

/** The same, for an answer that comes a line of JSON at a time. */
export async function apiLines<Line extends object>(
  path: string,
  body: object,
  signal: AbortSignal,
  onLine: (line: Line) => void,
): Promise<void> {
  const response = await request(path, body, { signal });
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  for (let unfinished = ""; ;) {
    const { done, value } = await reader.read().catch(unreachable);
    if (done) return;
    const lines = (unfinished + value).split("\n");
    unfinished = lines.pop()!;
    for (const line of lines.map((text) => JSON.parse(text) as Line | Problem)) {
      if ("error" in line) throw refusal(response, line);
      onLine(line);
    }
  }
}
