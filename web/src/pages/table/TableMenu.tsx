import { useState } from "preact/hooks";
import t from "texts:table";
import { LanguageSwitch } from "../../ui/Site";
import { NoticesSwitch } from "../../player/install/NoticesSwitch";
import { Dialog } from "../../ui/Dialog";
import { Icon, IconButton, type IconName } from "../../ui/Icon";
import { seatName } from "../../ui/seats";
import { showsTips, tipsRead } from "../../table/Advice";
import type { AtTable } from "../../table/session";
import { ShareLink } from "../../ui/ShareLink";
import { TableFacts } from "../../table/TableFacts";
import { HandOver } from "./HandOver";

function Item({ icon, label, onClick }: { icon: IconName; label: string; onClick: () => void }) {
  return (
    <button class="button quiet" onClick={onClick}>
      <Icon name={icon} />
      {label}
    </button>
  );
}

/** Shows a table's menu. At a party's table, `onParty` opens the party's own dialog. */
export function TableMenu({ session, table, onParty }: AtTable & { onParty?: () => void }) {
  const [page, setPage] = useState<"menu" | "invite" | "move" | "concede" | null>(null);
  // The seat is noted when the menu opens. Otherwise a change of turn could make the wrong one concede.
  const [seat, setSeat] = useState<number>();
  const close = () => setPage(null);
  const seats = session.yours.value.filter((each) => !table.seats[each]?.conceded);
  const open = () => {
    setSeat(seats.find((each) => each === session.holder.value.seat) ?? seats[0]);
    setPage("menu");
  };
  const leave = (concede: boolean) => {
    session.ask({ type: "leave", seat: seat!, concede });
    close();
  };
  const toggleTips = () => {
    showsTips.value = !showsTips.value;
    tipsRead.value = "";
  };
  const isPlaying = seat !== undefined && table.status === "playing";
  const isWood = table.referee === "wood";
  const gone = table.seats.flatMap((info, each) =>
    isWood && info.stand_in && !info.conceded && each !== seat ? [each] : [],
  );
  const isPerson = (each: number) => {
    const info = table.seats[each];
    return info && !info.bot && !info.stand_in && !info.conceded;
  };
  const isOtherPerson = (each: number) => isPerson(each) && !session.yours.value.includes(each);
  const awaited = table.clock_days
    ? (session.latest.value?.frame.to_move.filter(isOtherPerson) ?? [])
    : [];
  const isLastPerson = table.seats.every((_, each) => each === seat || !isPerson(each));
  const addDay = (awaitedSeat: number) => {
    session.ask({ type: "add_day", seat: awaitedSeat });
    close();
  };
  const titleOf = (shown: NonNullable<typeof page>) => {
    if (shown === "concede" && !seats.includes(seat!))
      return t("menu-put-out", { name: seatName(table, seat!) });
    return t(shown === "menu" ? shown : `menu-${shown}`);
  };
  return (
    <>
      <IconButton icon="menu" label={t("menu")} onClick={open} />
      {page && (
        <Dialog key={page} title={titleOf(page)} onClose={close}>
          {page === "menu" && (
            <>
              <div class="menu">
                {onParty && (
                  <Item
                    icon="people"
                    label={t("menu-party")}
                    onClick={() => {
                      close();
                      onParty();
                    }}
                  />
                )}
                {!table.day && (
                  <Item icon="eye" label={t("menu-invite")} onClick={() => setPage("invite")} />
                )}
                {seat !== undefined && (
                  <Item icon="phone" label={t("menu-move")} onClick={() => setPage("move")} />
                )}
                {isPlaying &&
                  awaited.map((each) => (
                    <Item
                      key={each}
                      icon="clock"
                      label={t("menu-add-day", { name: seatName(table, each) })}
                      onClick={() => addDay(each)}
                    />
                  ))}
                <LanguageSwitch />
                {isPlaying && !isWood && (
                  <Item
                    icon="hint"
                    label={showsTips.value ? t("menu-tips-off") : t("menu-tips-on")}
                    onClick={toggleTips}
                  />
                )}
                {isPlaying && !table.day && !table.seats[seat]?.stand_in && (
                  <Item
                    icon="leave"
                    label={
                      isWood
                        ? t("menu-leave-wood", { name: seatName(table, seat) })
                        : t(table.clock_days && isLastPerson ? "menu-leave-paused" : "menu-leave")
                    }
                    onClick={() => leave(false)}
                  />
                )}
                {isPlaying && (
                  <Item icon="flag" label={t("menu-concede")} onClick={() => setPage("concede")} />
                )}
                {isPlaying &&
                  gone.map((each) => (
                    <Item
                      key={each}
                      icon="flag"
                      label={t("menu-put-out", { name: seatName(table, each) })}
                      onClick={() => {
                        setSeat(each);
                        setPage("concede");
                      }}
                    />
                  ))}
              </div>
              {isPlaying && table.clock_days && <NoticesSwitch />}
              <TableFacts table={table} />
            </>
          )}
          {page === "invite" && (
            <>
              <p>{t("menu-invite-help")}</p>
              <ShareLink path={`t/${table.id}`} />
            </>
          )}
          {page === "move" && <HandOver session={session} table={table} />}
          {page === "concede" && (
            <>
              {seats.length > 1 && seats.includes(seat!) && (
                <label class="labelled">
                  {t("menu-who")}
                  <select
                    class="field"
                    value={seat}
                    onChange={(event) => setSeat(Number(event.currentTarget.value))}
                  >
                    {seats.map((each) => (
                      <option key={each} value={each}>
                        {seatName(table, each)}
                      </option>
                    ))}
                  </select>
                </label>
              )}
              <p>
                {table.day
                  ? t("menu-concede-daily-help")
                  : t(isWood ? "menu-concede-wood-help" : "menu-concede-help", {
                      name: seatName(table, seat!),
                    })}
              </p>
              <div class="button-row">
                <button class="button primary" onClick={() => leave(true)}>
                  {titleOf(page)}
                </button>
                <button class="button" onClick={close}>
                  {t("menu-stay")}
                </button>
              </div>
            </>
          )}
        </Dialog>
      )}
    </>
  );
}
