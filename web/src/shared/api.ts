import { defineTexts, language } from "./texts";

const t = defineTexts({
  en: {
    unreachable: "The server cannot be reached. Check your connection, then try again.",
    status: (status: number) => `The server answered with error ${status}. Try again in a moment.`,
  },
  fr: {
    unreachable: "Le serveur est injoignable. Vérifiez votre connexion, puis réessayez.",
    status: (status: number) =>
      `Le serveur a répondu par l’erreur ${status}. Réessayez dans un instant.`,
  },
});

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
  if (!response) throw new ApiError(t.unreachable, 0);
  const answer = (await response.json().catch(() => null)) as { error?: string } | null;
  if (response.ok && answer !== null) return answer as Answer;
  throw new ApiError(answer?.error ?? t.status(response.status), response.status);
}
