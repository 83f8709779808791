import { useState } from "preact/hooks";
import lobbyText from "texts:lobby";
import partyText from "texts:party";
import t from "texts:party-phone";
import type { ApiError } from "../../lib/api";
import { useTask } from "../../lib/useTask";
import { playerName } from "../../player/profile";
import { Dialog } from "../../ui/Dialog";
import { NameForm } from "../../ui/NameForm";
import { Problem } from "../../ui/Notices";
import { Doorstep } from "./Doorstep";
import { currentMembers, MemberChip, nameOf } from "./members";
import type { AtParty, PartySession } from "./session";

/** The most members whom an invitation names. */
const MOST_SHOWN = 8;

/** Shows a party's invitation to someone who has not joined it. */
export function Join({ session, party }: AtParty) {
  const members = currentMembers(party);
  const title = party.host ? t("join-title", { name: nameOf(party, party.host) }) : t("title");
  return (
    <Doorstep title={title}>
      {session.wasRemoved.value ? (
        <p role="alert">{t("join-removed")}</p>
      ) : party.is_open ? (
        <JoinForm session={session} label={lobbyText("your-name")} initial={playerName.value} />
      ) : (
        <p role="status">{partyText("door-is-closed")}</p>
      )}
      <ul class="member-list" aria-label={t("people")}>
        {members.slice(0, MOST_SHOWN).map((member) => (
          <li key={member.id}>
            <MemberChip party={party} member={member} />
          </li>
        ))}
        {members.length > MOST_SHOWN && <li>+{members.length - MOST_SHOWN}</li>}
      </ul>
      <a class="help" href={`p/${party.id}/screen`}>
        {t("join-screen")}
      </a>
    </Doorstep>
  );
}

interface JoinFormProps {
  session: PartySession;
  label: string;
  initial?: string;
}

/** Asks for a name and joins with it. If an absent member has it, asks whether that is them. */
export function JoinForm({ session, label, initial }: JoinFormProps) {
  const [namesake, setNamesake] = useState<string>();
  const { isBusy, problem, run } = useTask();
  const join = (name: string) =>
    session.join(name).catch((error: ApiError) => {
      if (error.code !== "member_away") throw error;
      setNamesake(name);
    });
  const close = () => setNamesake(undefined);
  return (
    <>
      <NameForm label={label} action={t("join")} initial={initial} onName={join} />
      {namesake && (
        <Dialog title={t("namesake-title", { name: namesake })} onClose={close}>
          <p>{t("namesake-help", { name: namesake })}</p>
          <div class="button-row">
            <button
              class="button primary"
              aria-busy={isBusy}
              onClick={() => run(() => session.join(namesake, true).then(close))}
            >
              {t("namesake-yes")}
            </button>
            <button class="button" onClick={close}>
              {t("namesake-no")}
            </button>
          </div>
          <Problem>{problem}</Problem>
        </Dialog>
      )}
    </>
  );
}
