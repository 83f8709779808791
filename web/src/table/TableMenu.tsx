import { useState } from "preact/hooks";
import t from "texts:table";
import { LanguageSwitch } from "../app/Site";
import { NoticesSwitch } from "../install/NoticesSwitch";
import { Dialog } from "../shared/Dialog";
import { Icon, IconButton, type IconName } from "../shared/Icon";
import { seatName } from "../shared/seats";
import { showsTips, tipsRead } from "./Advice";
import type { AtTable } from "./session";
import { ShareLink } from "./ShareLink";
import { TableFacts } from "./TableFacts";

function Item({ icon, label, onClick }: { icon: IconName; label: string; onClick: () => void }) {
  return (
    <button class="button quiet" onClick={onClick}>
      <Icon name={icon} />
      {label}
    </button>
  );
}

export function TableMenu({ session, table }: AtTable) {
  const [page, setPage] = useState<"menu" | "invite" | "move" | "concede" | null>(null);
  // Fixed when the menu opens, so that the turn passing on cannot make another player concede.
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
                <Item icon="eye" label={t("menu-invite")} onClick={() => setPage("invite")} />
                {seat !== undefined && (
                  <Item icon="phone" label={t("menu-move")} onClick={() => setPage("move")} />
                )}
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
                        : t("menu-leave")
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
          {page === "move" && (
            <>
              {session.tokens.length > 0 && (
                <>
                  <p>
                    {t("menu-move-help")} {session.yours.value.length > 1 && t("menu-move-all")}
                  </p>
                  <ShareLink path={`t/${table.id}#seat=${session.tokens.join(",")}`} />
                </>
              )}
              <p>
                <a href="you">{t("menu-move-profile")}</a>
              </p>
            </>
          )}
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
                {t(isWood ? "menu-concede-wood-help" : "menu-concede-help", {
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
