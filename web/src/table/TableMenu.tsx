import { useState } from "preact/hooks";
import { LanguageSwitch } from "../app/Site";
import { Dialog } from "../shared/Dialog";
import { Icon, IconButton, type IconName } from "../shared/Icon";
import { seatName } from "../shared/seats";
import { defineTexts } from "../shared/texts";
import { showsTips, tipsRead } from "./Advice";
import type { AtTable } from "./LiveGame";
import { ShareLink } from "./ShareLink";
import { TableFacts } from "./TableFacts";

const t = defineTexts({
  en: {
    menu: "Menu",
    invite: "Invite someone to watch",
    inviteHelp: "Spectators see no secrets.",
    move: "Move to another device",
    moveHelp:
      "Open this on your other device. Keep it to yourself: whoever has it can play as you.",
    moveAll: "It holds the seats of all the players on this device.",
    tipsOn: "Show tips",
    tipsOff: "Stop showing tips",
    leave: "Leave: a bot plays until I return",
    concede: "Concede",
    concedeHelp: (name: string) =>
      `${name} will no longer be able to win or come back. A bot plays on for the others’ sake.`,
    stay: "Keep playing",
  },
  fr: {
    menu: "Menu",
    invite: "Inviter un spectateur",
    inviteHelp: "Les spectateurs ne voient aucun secret.",
    move: "Continuer sur un autre appareil",
    moveHelp:
      "Ouvrez ce lien sur votre autre appareil. Gardez-le pour vous : il permet de jouer à votre place.",
    moveAll: "Il contient les places de tous les joueurs de cet appareil.",
    tipsOn: "Afficher les astuces",
    tipsOff: "Ne plus afficher les astuces",
    leave: "M’absenter : un robot me remplace",
    concede: "Abandonner",
    concedeHelp: (name: string) =>
      `${name} ne pourra plus ni gagner ni revenir. Un robot finit la partie pour les autres.`,
    stay: "Continuer à jouer",
  },
});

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
  const open = () => {
    const seats = session.yours.value.filter((each) => !table.seats[each]?.conceded);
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
  return (
    <>
      <IconButton icon="menu" label={t.menu} onClick={open} />
      {page && (
        <Dialog key={page} title={t[page]} onClose={close}>
          {page === "menu" && (
            <>
              <div class="menu">
                <Item icon="eye" label={t.invite} onClick={() => setPage("invite")} />
                {seat !== undefined && (
                  <Item icon="phone" label={t.move} onClick={() => setPage("move")} />
                )}
                <LanguageSwitch />
                {isPlaying && (
                  <Item
                    icon="hint"
                    label={showsTips.value ? t.tipsOff : t.tipsOn}
                    onClick={toggleTips}
                  />
                )}
                {isPlaying && !table.seats[seat]?.stand_in && (
                  <Item icon="leave" label={t.leave} onClick={() => leave(false)} />
                )}
                {isPlaying && (
                  <Item icon="flag" label={t.concede} onClick={() => setPage("concede")} />
                )}
              </div>
              <TableFacts table={table} />
            </>
          )}
          {page === "invite" && (
            <>
              <p>{t.inviteHelp}</p>
              <ShareLink path={`t/${table.id}`} />
            </>
          )}
          {page === "move" && (
            <>
              <p>
                {t.moveHelp} {session.yours.value.length > 1 && t.moveAll}
              </p>
              <ShareLink path={`t/${table.id}#seat=${session.tokens.join(",")}`} />
            </>
          )}
          {page === "concede" && (
            <>
              <p>{t.concedeHelp(seatName(table, seat!))}</p>
              <div class="button-row">
                <button class="button primary" onClick={() => leave(true)}>
                  {t.concede}
                </button>
                <button class="button" onClick={close}>
                  {t.stay}
                </button>
              </div>
            </>
          )}
        </Dialog>
      )}
    </>
  );
}
