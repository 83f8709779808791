import shareText from "texts:share";
import t from "texts:party";
import { api } from "../../lib/api";
import { dateText } from "../../lib/labels";
import { lengthText } from "../../lib/lengths";
import type { Body, Evening, PartyInfo, PieceInfo } from "../../protocol";
import { SharePicture, usePoster } from "../poster/SharePicture";
import { namesOf } from "./members";
import { winnersLine } from "./Podium";

interface BestTowerProps {
  party: PartyInfo;
  /** An evening that has a `best_tower`. */
  evening: Evening;
  /** Whether to offer the picture for sharing. */
  isShared?: boolean;
}

/** Shows a picture of the tallest tower of an evening. */
export function BestTower({ party, evening, isShared }: BestTowerProps) {
  const { table, height, members } = evening.best_tower!;
  const game = evening.games.find((each) => each.table === table)!;
  const builders = t("tower-by", { names: namesOf(party, members) });
  const caption = {
    heading: `${t("tower")} · ${dateText(game.at)}`,
    title: lengthText(height),
    lines: [builders, winnersLine(evening)],
    // The picture is passed on to strangers, so it never has the party's link.
    address: document.baseURI.replace(/\/$/, ""),
  };
  const { value: poster, error } = usePoster("chiche-evening.png", caption, () =>
    Promise.all([
      api<Body[]>(`parties/${party.id}/evenings/${evening.number}/tower`),
      api<PieceInfo[]>(game.is_gone ? "pieces" : `tables/${table}/pieces`),
    ]),
  );
  return (
    <div class="best-tower">
      <div class="best-tower-picture">
        {poster && <img src={poster.url} alt={`${t("tower")}, ${caption.title}. ${builders}`} />}
        {error && <p>{shareText("no-picture")}</p>}
      </div>
      {isShared && <SharePicture poster={poster} />}
    </div>
  );
}
