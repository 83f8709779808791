import t from "texts:lobby";
import { api } from "../lib/api";
import { navigate } from "../lib/router";
import { currentPlayer } from "../player/profile";
import { prepareToPlay } from "../player/Warnings";
import type { Created, Retry } from "../protocol";
import { seatTokens } from "./seatTokens";

/** Opens a practice table from a position of a finished table, or of a record file, and goes there. */
export async function retry(source: string | File, wanted: Omit<Retry, "name">): Promise<void> {
  const request: Retry = { ...wanted, name: (await currentPlayer())?.name || t("guest") };
  if (!(await prepareToPlay())) return;
  const { table, token } = await (typeof source === "string"
    ? api<Created>(`tables/${source}/retry`, request)
    : api<Created>("replays/retry", { ...request, record: await source.text() }));
  if (token) seatTokens.unshift(token);
  navigate(`t/${table}`);
}
