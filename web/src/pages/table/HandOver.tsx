import { useState } from "preact/hooks";
import t from "texts:table";
import { useTask } from "../../lib/useTask";
import { ensurePlayer, playerApi } from "../../player/profile";
import type { SeatLink } from "../../protocol";
import type { AtTable } from "../../table/session";
import { Problem } from "../../ui/Notices";
import { seatName } from "../../ui/seats";
import { ShareLink } from "../../ui/ShareLink";

/** Offers the private link for one's own devices, and a link that hands one seat to a guest. */
export function HandOver({ session, table }: AtTable) {
  const [link, setLink] = useState<{ seat: number; token: string }>();
  const { isBusy, problem, run } = useTask();
  const yours = session.yours.value;
  // A try at the tower of the day belongs to the player who started it.
  const guestSeats = table.day ? [] : yours;
  const makeLink = async (seat: number) => {
    await ensurePlayer();
    const { token } = await playerApi<SeatLink>("profile/seats/link", { table: table.id, seat });
    setLink({ seat, token });
  };
  if (link) {
    const name = seatName(table, link.seat);
    if (!yours.includes(link.seat)) return <p role="status">{t("toast-handed-over", { name })}</p>;
    return (
      <>
        <p>{t("hand-over-link", { name })}</p>
        <ShareLink path={`t/${table.id}#seat=${link.token}`} />
      </>
    );
  }
  return (
    <>
      <p>{t("hand-over-own")}</p>
      <a class="button" href="you">
        {t("hand-over-private-link")}
      </a>
      {guestSeats.length > 0 && <p>{t("hand-over-guest")}</p>}
      {guestSeats.map((seat) => (
        <button
          key={seat}
          class="button"
          aria-busy={isBusy}
          onClick={() => run(() => makeLink(seat))}
        >
          {t("hand-over", { name: seatName(table, seat) })}
        </button>
      ))}
      <Problem>{problem}</Problem>
    </>
  );
}
