import { useState } from "preact/hooks";
import t from "texts:party-phone";
import type { MemberInfo, PartyCommand } from "../../protocol";
import { Dialog } from "../../ui/Dialog";
import { Icon, type IconName } from "../../ui/Icon";
import { NameForm } from "../../ui/NameForm";
import { CommandButton } from "./CommandButton";
import { JoinForm } from "./Join";
import { currentMembers, MemberChip } from "./members";
import type { AtParty } from "./session";

/** Shows who is in a party. A tap on a name opens what the reader may do about that person. */
export function People({ session, party }: AtParty) {
  const [openedId, setOpenedId] = useState<string>();
  const [isAdding, setAdding] = useState(false);
  const [isHost, yours] = [session.isHost.value, session.yours.value];
  const members = currentMembers(party);
  const removed = isHost ? party.members.filter(({ status }) => status === "removed") : [];
  const mayChange = ({ id }: MemberInfo) => isHost || yours.includes(id);
  const opened = [...members, ...removed].filter(mayChange).find(({ id }) => id === openedId);
  return (
    <section class="panel">
      <div class="panel-head">
        <h2 aria-live="polite">{t("people-count", { count: members.length })}</h2>
        {isHost && (
          <CommandButton
            session={session}
            command={{ type: "set_door", is_open: !party.is_open }}
            look="quiet"
          >
            {party.is_open ? t("door-close") : t("door-open")}
          </CommandButton>
        )}
      </div>
      <ul class="member-list" aria-label={t("people")}>
        {[...members, ...removed].map((member) => {
          const chip = (
            <>
              <MemberChip party={party} member={member} />{" "}
              <small class="soft">{noteOn(member, yours)}</small>
              {member.id === party.host && <span class="visually-hidden">{t("note-host")}</span>}
            </>
          );
          return (
            <li key={member.id}>
              {mayChange(member) ? (
                <button onClick={() => setOpenedId(member.id)}>{chip}</button>
              ) : (
                chip
              )}
            </li>
          );
        })}
      </ul>
      {isAdding ? (
        <JoinForm session={session} label={t("their-name")} />
      ) : (
        <button class="button" onClick={() => setAdding(true)}>
          <Icon name="plus" /> {t("another")}
        </button>
      )}
      {opened && (
        <MemberDialog
          {...{ session, party }}
          member={opened}
          onClose={() => setOpenedId(undefined)}
        />
      )}
    </section>
  );
}

function noteOn({ id, status, sits_out }: MemberInfo, yours: string[]): string {
  if (status === "removed" || status === "away") return t(`note-${status}`);
  if (sits_out) return t("note-sits-out");
  return yours.includes(id) ? t("note-you") : "";
}

interface MemberDialogProps extends AtParty {
  member: MemberInfo;
  onClose: () => void;
}

function MemberDialog({ session, party, member, onClose }: MemberDialogProps) {
  const [page, setPage] = useState<"menu" | "rename" | "remove">("menu");
  const { id, name, status, sits_out } = member;
  const isHost = session.isHost.value;
  const removal = session.yours.value.includes(id) ? t("member-leave") : t("member-remove");
  const item = (icon: IconName, label: string, command: PartyCommand) => (
    <CommandButton session={session} command={command} look="quiet" onDone={onClose}>
      <Icon name={icon} /> {label}
    </CommandButton>
  );
  const order = currentMembers(party).map((each) => each.id);
  const place = order.indexOf(id);
  const earlier = [...order.slice(0, place - 1), id];
  const rename = (to: string) =>
    session.command({ type: "rename", member: id, name: to }).then(onClose);
  return (
    <Dialog title={name} onClose={onClose}>
      {status === "removed" ? (
        <div class="menu">{item("plus", t("member-readmit"), { type: "readmit", member: id })}</div>
      ) : page === "rename" ? (
        <NameForm
          label={t("member-name")}
          action={t("member-save")}
          initial={name}
          onName={rename}
        />
      ) : page === "remove" ? (
        <>
          <p>{t("member-remove-help", { name })}</p>
          <CommandButton
            session={session}
            command={{ type: "remove", member: id }}
            look="primary"
            onDone={onClose}
          >
            {removal}
          </CommandButton>
        </>
      ) : (
        <div class="menu">
          {item(sits_out ? "play" : "pause", t(sits_out ? "member-play" : "member-sit-out"), {
            type: "sit_out",
            member: id,
            sits_out: !sits_out,
          })}
          <button class="button quiet" onClick={() => setPage("rename")}>
            <Icon name="tools" /> {t("member-rename")}
          </button>
          {isHost &&
            place > 0 &&
            item("back", t("member-earlier"), { type: "arrange", members: earlier })}
          {isHost &&
            id !== party.host &&
            status === "here" &&
            item("star", t("member-host"), { type: "set_host", member: id })}
          <button class="button quiet" onClick={() => setPage("remove")}>
            <Icon name="leave" /> {removal}
          </button>
        </div>
      )}
    </Dialog>
  );
}
