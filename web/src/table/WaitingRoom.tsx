import { useLayoutEffect, useState } from "preact/hooks";
import lobbyText from "texts:lobby";
import sessionText from "texts:session";
import t from "texts:waiting-room";
import { useGame } from "../app/games";
import { useTitle } from "../app/useTitle";
import { NoticesSwitch } from "../install/NoticesSwitch";
import { GameHeading } from "../lobby/GameHeading";
import { playerName } from "../lobby/memory";
import { NameField } from "../lobby/NameField";
import { LEVELS } from "../lobby/labels";
import type { Level, SeatInfo } from "../protocol";
import { rulesAt } from "../rules/rulebook";
import { Icon, IconButton } from "../shared/Icon";
import { Avatar, TableContext } from "../shared/seats";
import { NO_PIECES } from "./BoardBox";
import { Chat } from "./Chat";
import type { AtTable } from "./session";
import { ShareLink } from "./ShareLink";
import { TableFacts } from "./TableFacts";
import { Refusal } from "./Toasts";
import "./waiting.css";

export function WaitingRoom({ session, table }: AtTable) {
  const game = useGame(table.game);
  useTitle(table.variant?.name ?? game?.name);
  const isSeated = session.yours.value.length > 0;
  const removed = session.removed.value;
  const free = table.seats.filter((seat) => seat.name === null).length;
  // Real wood has no bots, and its players usually share one device.
  const isWood = table.referee === "wood";
  const invitation = isSeated && (
    <section class="panel">
      <h2>{t("invite")}</h2>
      <p>{t("invite-help")}</p>
      {table.clock_days && <NoticesSwitch />}
      <ShareLink path={`t/${table.id}`} />
    </section>
  );

  return (
    <TableContext.Provider value={{ table, pieces: NO_PIECES }}>
      <div class="waiting-room">
        <GameHeading id={table.game} game={game} title={table.variant} rules={rulesAt(table)}>
          <TableFacts table={table} />
        </GameHeading>
        {!isWood && invitation}
        <section class="panel">
          <h2 aria-live="polite">
            {isSeated || removed !== null ? t("missing", { count: free }) : t("invited")}
          </h2>
          {removed !== null && (
            <p role="alert">
              <b>{sessionText("removed", { name: removed })}</b>
            </p>
          )}
          {(!isSeated || isWood) && <SitForm session={session} table={table} />}
          <ul class="seat-list">
            {table.seats.map((info, seat) => (
              <Seat key={seat} session={session} table={table} seat={seat} info={info} />
            ))}
          </ul>
          {isSeated && !isWood && <Filling session={session} table={table} free={free} />}
          <p class="soft">{isWood ? t("starts-wood") : t("starts")}</p>
          {isSeated && <Chat session={session} />}
        </section>
        {isWood && invitation}

        <Refusal session={session} />
      </div>
    </TableContext.Provider>
  );
}

function Seat({ session, table, seat, info }: AtTable & { seat: number; info: SeatInfo }) {
  if (info.name === null) return <li class="free">{t("free")}</li>;
  const yours = session.yours.value;
  const isYours = yours.includes(seat);
  const note = info.bot
    ? lobbyText(`bots-${info.bot}`)
    : isYours
      ? t("you")
      : !info.connected && t("offline");
  return (
    <li>
      <Avatar seat={seat} size={36} />
      <span>
        <bdi>{info.name}</bdi> <small class="soft">{note}</small>
      </span>
      {(isYours || yours.includes(table.host ?? -1)) && (
        <IconButton
          icon="close"
          label={t("remove", { name: info.name })}
          onClick={() => session.unseat(seat)}
        />
      )}
    </li>
  );
}

function SitForm({ session, table }: AtTable) {
  const seated = session.yours.value.length;
  const isFirst = seated === 0;
  const [name, setName] = useState(isFirst ? playerName.value : "");
  // The field keeps the focus, so that a phone's keyboard stays up for the next name.
  useLayoutEffect(() => {
    if (seated) setName("");
  }, [seated]);
  const sit = (event: Event) => {
    event.preventDefault();

    session.sit(name.trim());
  };
  return (
    <form class="sit-form" onSubmit={sit}>
      <NameField
        label={
          isFirst
            ? lobbyText("your-name")
            : table.referee === "wood"
              ? t("another")
              : t("their-name")
        }
        value={name}
        onInput={setName}
        takesFocus
      />
      <button class="button primary">{t("sit")}</button>
    </form>
  );
}

/** The other ways to fill a seat than by invitation. */
function Filling({ session, table, free }: AtTable & { free: number }) {
  const [level, setLevel] = useState<Level>("normal");
  const [isAdding, setAdding] = useState(false);
  useLayoutEffect(() => setAdding(false), [session.yours.value.length]);
  const addBots = (count: number) => session.ask({ type: "add_bot", level }, count);
  return (
    <>
      <div class="button-row bot-row">
        <select
          class="field"
          aria-label={t("level")}
          value={level}
          onChange={(event) => setLevel(event.currentTarget.value as Level)}
        >
          {LEVELS.map((each) => (
            <option key={each} value={each}>
              {lobbyText(`bots-${each}`)}
            </option>
          ))}
        </select>
        {free > 1 && (
          <button class="button" onClick={() => addBots(1)}>
            <Icon name="bot" />
            {t("add-bot")}
          </button>
        )}
      </div>
      {isAdding && <SitForm session={session} table={table} />}
      <div class={isAdding ? "start-row" : "start-row is-pinned"}>
        {!isAdding && (
          <button class="button" onClick={() => setAdding(true)}>
            <Icon name="people" />
            {t("another")}
          </button>
        )}
        <button class="button gold" onClick={() => addBots(free)}>
          <Icon name="play" />
          {t("fill")}
        </button>
      </div>
    </>
  );
}
