import t from "texts:towers";
import { Bean } from "../../ui/Bean";
import { Icon } from "../../ui/Icon";
import { lengthText, unitAt } from "../../lib/lengths";
import { PieceMark } from "../../ui/PhraseText";
import { Avatar, seatColour, seatName } from "../../ui/seats";
import { useTowerGame } from "./game";
import { Bid } from "./supply/Auction";
import { BetCard } from "./supply/Bets";
import "./players.css";

const MOST_PIPS = 6;

export function Players() {
  const { table } = useTowerGame();
  const count = table.seats.length;
  return (
    <ul
      class="builders"
      aria-label={t("player-players")}
      style={{ "--seats": count, "--narrow-columns": count > 4 ? Math.ceil(count / 2) : count }}
    >
      {table.seats.map((_, seat) => (
        <Player key={seat} seat={seat} />
      ))}
    </ul>
  );
}

function Player({ seat }: { seat: number }) {
  const { view, table, frame, toMove, phase, seat: shown } = useTowerGame();
  const isBuilding = phase === "building";
  const tower = view.towers.find(({ owner }) => owner === seat);
  const beans = view.beans?.[seat];
  const team = 1 + (view.teams?.findIndex((seats) => seats.includes(seat)) ?? -1);
  const isOut = !view.alive.includes(seat);
  const isActive = isBuilding ? view.building?.seat === seat : toMove.includes(seat);
  const hasWon = !isBuilding && frame.winners.includes(seat);
  return (
    <li
      class={`builder ${isActive || hasWon ? "is-active" : ""} ${isOut ? "is-out" : ""}`}
      style={{ "--seat": seatColour(seat) }}
      data-seat={seat}
    >
      <Avatar seat={seat} />
      <p class="builder-name">
        <bdi>{seatName(table, seat)}</bdi>
        {seat === shown && <small>{t("player-you")}</small>}
        {hasWon && <Icon name="crown" />}
        <span class="visually-hidden">
          {hasWon ? t("player-winner") : isActive && t("player-to-move")}
        </span>
      </p>
      <p class="builder-facts">
        {beans !== undefined && (
          <b class="builder-beans" data-purse={`seat ${seat}`}>
            <Bean />
            <span aria-hidden="true">{beans}</span>
            <span class="visually-hidden">{t("beans", { beans })}</span>
          </b>
        )}
        {!isOut && tower?.income !== undefined && (
          <span
            class="builder-income"
            role="img"
            title={t("player-income", { beans: tower.income })}
            aria-label={t("player-income", { beans: tower.income })}
          >
            +{tower.income}
          </span>
        )}
        <Score seat={seat} />
        {team > 0 && <span class="builder-team">{t("player-team", { number: team })}</span>}
        <Notes seat={seat} />
        {isOut && <span class="problem">{t("player-out")}</span>}
        {!isOut && tower && tower.height > 0 && (
          <span class="builder-height">{lengthText(tower.height, unitAt(table))}</span>
        )}
        {tower?.locked && <span class="builder-locked">{t("player-locked")}</span>}
      </p>
      <BetCard seat={seat} />
      <Bid seat={seat} />
    </li>
  );
}

function Score({ seat }: { seat: number }) {
  const { view } = useTowerGame();
  const { goal } = view;
  const score = view.scores?.[seat];
  const hand = view.won_by === "empty-hand" && view.hands?.[seat];
  if (hand) return <span class="builder-score">{t("pieces", { count: hand.length })}</span>;
  if (score === undefined) return null;
  if (goal === undefined) return <span class="builder-score">{t("player-points", { score })}</span>;
  const pip = view.won_by === "reds" ? <PieceMark colour="red" /> : <i />;
  return (
    <span
      class="builder-score"
      role="img"
      title={t("player-score", { score, goal })}
      aria-label={t("player-score", { score, goal })}
    >
      {goal > MOST_PIPS || score < 0
        ? `${score} / ${goal}`
        : Array.from({ length: goal }, (_, index) => (
            <span class={index < score ? "is-won" : ""}>{index < score && pip}</span>
          ))}
    </span>
  );
}

/** Shows the numbers that plug-in parts give for a seat, or for the whole table. */
function Notes({ seat }: { seat: number | null }) {
  const notes = useTowerGame().view.notes?.filter((note) => note.seat === seat);
  return (
    <>
      {notes?.map(({ label, value }) => (
        <span class="builder-note">
          <bdi>{label}</bdi> <b>{value}</b>
        </span>
      ))}
    </>
  );
}

/**
 * Shows the facts that belong to no one player, such as the height and the goal of a shared tower.
 */
export function CommonFacts() {
  const { view, table } = useTowerGame();
  const { target, score, towers, round, rounds } = view;
  const onPiece = view.on_piece?.reduce((sum, beans) => sum + beans) ?? 0;
  return (
    <p class="common-facts">
      {score === null && towers[0]?.is_measured !== false && (
        <span class="common-height">
          {t("present-height")} <b>{lengthText(towers[0]?.height ?? 0, unitAt(table))}</b>
        </span>
      )}
      {target !== undefined && (
        <b>{t("goal-height", { height: lengthText(target, unitAt(table)) })}</b>
      )}
      {round && rounds && <span>{t("round", { round, rounds })}</span>}
      {onPiece > 0 && <b data-purse="piece">{t("on-piece", { beans: onPiece })}</b>}
      <Notes seat={null} />
    </p>
  );
}
