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

  /** Whether the server was not reached: nothing answered, or only a proxy in front of it did. */
  get isOutage(): boolean {
    return this.status === 0 || (this.status >= 502 && !this.code);
  }
}

/** Refusals that mean only that many requests came at once, as when a class shares one address. */
const CROWDED = ["too_many_requests", "too_many_jobs", "too_many_studies", "lab_full"];
const MOST_ATTEMPTS = 5;

interface Options {
  /** The token of a private link. The server then answers for that player, not the cookie's. */
  token?: string;
  /** The id of the player for whom the request is meant. */
  player?: string;
  method?: "DELETE";
  signal?: AbortSignal;
}

/** Sends a request, and sends it again after the server's Retry-After if it meets a crowd. */
async function request(
  path: string,
  body: Blob | object | undefined,
  options: Options,
): Promise<Response> {
  for (let attempt = 1; ; attempt++) {
    const response = await send(path, body, options);
    if (response.ok) return response;
    const error = refusal(response, (await response.json().catch(() => null)) as Problem | null);
    if (attempt === MOST_ATTEMPTS || !CROWDED.includes(error.code ?? "")) throw error;
    // The random share keeps those who were refused together from coming back together.
    const seconds = Number(response.headers.get("Retry-After")) * (1 + Math.random());
    await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
  }
}

function send(
  path: string,
  body: Blob | object | undefined,
  { token, player, method, signal }: Options,
): Promise<Response> {
  const isFile = body instanceof Blob;
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  if (player) headers.set("Chiche-Player", player);
  if (body) headers.set("Content-Type", isFile ? "application/octet-stream" : "application/json");
  return fetch(`api/${path}${path.includes("?") ? "&" : "?"}language=${language.peek()}`, {
    method: method ?? (body ? "POST" : "GET"),
    headers,
    body: isFile ? body : JSON.stringify(body),
    signal,
  }).catch(unreachable);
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

const answers = new Map<string, Promise<unknown>>();

/** GETs like `api`, once for each `version`, such as a language. A failure is not remembered. */
export function apiOnce<Answer>(path: string, version = ""): Promise<Answer> {
  const key = `${path} ${version}`;
  const answer = answers.get(key) ?? api(path);
  answers.set(key, answer);
  answer.catch(() => answers.delete(key));
  return answer as Promise<Answer>;
}

/** Asks like `api`, and calls `onLine` for each line of JSON in the streamed response. */
export async function apiLines<Line extends object>(
  path: string,
  body: Blob | object | undefined,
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
