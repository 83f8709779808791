import { useState } from "preact/hooks";
import t from "texts:party-phone";
import type { TableInfo } from "../../protocol";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Lazy } from "../../ui/Notices";
import { seatName } from "../../ui/seats";
import type { PartyParts } from "../table/LiveGame";
import { CommandButton } from "./CommandButton";
import { Invite, Score } from "./Lobby";
import { nameOf, namesOf } from "./members";
import { NextGame } from "./NextGame";
import { People } from "./People";
import type { AtParty } from "./session";

/** The result of a game shows this many of the evening's leaders. */
const LEADERS = 3;

/** Shows the table of a party's game, with the party's chat, score and next steps. */
export function PartyTable(at: AtParty) {
  const [dialog, setDialog] = useState<"party" | "game" | null>(null);
  const { session, party } = at;
  const open = () => setDialog("party");
  const close = () => setDialog(null);
  const parts: PartyParts = {
    chat: session.chat,
    open,
    notice: (table) => <NoSeat {...at} table={table} />,
    unseated: unseatedOf(at).map((id) => nameOf(party, id)),
    score: <Leaders {...at} onClick={open} />,
    actions: <NextSteps {...at} />,
  };
  const mayChange = session.isHost.value && party.phase === "playing";
  return (
    <>
      <Lazy load={() => import("../table/TablePage")}>
        {({ TablePage }) => <TablePage id={party.table!} party={parts} />}
      </Lazy>
      {dialog === "party" && (
        <Dialog title={t("title")} onClose={close}>
          <div class="lobby-column">
            <Score {...at} />
            <Invite {...at} />
            <People {...at} />
            {mayChange && (
              <button class="button" onClick={() => setDialog("game")}>
                {t("change-game")}
              </button>
            )}
          </div>
        </Dialog>
      )}
      {dialog === "game" && mayChange && (
        <Dialog title={t("change-game")} onClose={close}>
          <div class="lobby-column">
            <p>{t("change-game-help")}</p>
            <NextGame {...at} />
          </div>
        </Dialog>
      )}
    </>
  );
}

/** Returns the members on this phone who have no seat in the party's game. */
function unseatedOf({ session, party }: AtParty): string[] {
  const { seats } = party.evening.games.at(-1)!;
  return session.yours.value.filter((id) => !seats.some(({ member }) => member === id));
}

/** Tells those on this phone who have no seat that they play next, and offers a bot's seat. */
function NoSeat({ session, party, table }: AtParty & { table: TableInfo }) {
  const waiting = unseatedOf({ session, party }).filter((id) => party.queue.includes(id));
  const [member] = waiting;
  if (!member || party.phase !== "playing") return null;
  const bots = table.seats.flatMap((info, seat) => (info.bot ? seat : []));
  const isAlone = session.yours.value.length === 1;
  return (
    <div class="no-seat">
      <p>{isAlone ? t("you-wait") : t("they-wait", { names: namesOf(party, waiting) })}</p>
      {bots.map((seat) => (
        <CommandButton
          key={seat}
          session={session}
          command={{ type: "take_over", member, seat }}
          look="gold"
        >
          <Icon name="bot" /> {t("take-over", { name: seatName(table, seat) })}
        </CommandButton>
      ))}
    </div>
  );
}

function Leaders({ session, party, onClick }: AtParty & { onClick: () => void }) {
  const shown = party.evening.standings.filter(
    ({ member }, index) => index < LEADERS || member === session.yours.value[0],
  );
  return (
    <button class="leaders" onClick={onClick}>
      <span class="soft">{t("tonight")}</span>
      {shown.map(({ member, name, points }) => (
        <span key={member}>
          <bdi>{name}</bdi> <b>{points}</b>
        </span>
      ))}
    </button>
  );
}

function NextSteps({ session, party }: AtParty) {
  const isHost = session.isHost.value;
  const { seats } = party.evening.games.at(-1)!;
  const hasPlayed = seats.some(({ member }) => session.yours.value.includes(member ?? ""));
  return (
    <>
      {isHost ? (
        <CommandButton session={session} command={{ type: "consider" }} look="primary">
          {t("next-game")}
        </CommandButton>
      ) : (
        <span class="help">{t("host-is-next", { name: nameOf(party, party.host) })}</span>
      )}
      {(isHost || hasPlayed) && (
        <CommandButton session={session} command={{ type: "next_game", after: party.last_table }}>
          {t("same-again")}
        </CommandButton>
      )}
    </>
  );
}
