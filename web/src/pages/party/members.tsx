import type { MemberInfo, PartyInfo } from "../../protocol";
import { listed } from "../../lib/texts";
import { Icon } from "../../ui/Icon";
import { seatColour } from "../../ui/seats";
import "./party.css";

/** Returns the members who have not left, in their order round the table. */
export function currentMembers(party: PartyInfo): MemberInfo[] {
  return party.members.filter(({ status }) => status === "here" || status === "away");
}

export function nameOf(party: PartyInfo, id: string | null): string {
  return party.members.find((member) => member.id === id)?.name ?? "";
}

/** Joins the names of these members in the current language: "Ada, Bo and Cy". */
export function namesOf(party: PartyInfo, ids: string[]): string {
  return listed(ids.map((id) => nameOf(party, id)));
}

export function MemberAvatar({ party, id }: { party: PartyInfo; id: string }) {
  const colour = seatColour(party.members.findIndex((member) => member.id === id));
  return (
    <span class="avatar member-avatar" style={{ "--seat": colour }} aria-hidden="true">
      <span>{[...nameOf(party, id)][0]?.toUpperCase()}</span>
    </span>
  );
}

/** Shows a member's avatar and name, with a star for the host. It is faded while they are away. */
export function MemberChip({ party, member }: { party: PartyInfo; member: MemberInfo }) {
  return (
    <span class={`member-chip ${member.status}`}>
      <MemberAvatar party={party} id={member.id} />
      <bdi>{member.name}</bdi>
      {member.id === party.host && <Icon name="star" />}
    </span>
  );
}
