import lobbyText from "texts:lobby";
import t from "texts:table";
import { useGame } from "../../lib/games";
import { rulesAt } from "../../lib/rulebook";
import { listed } from "../../lib/texts";
import { useTitle } from "../../lib/useTitle";
import { botLevel } from "../../player/botLevel";
import { NoticesSwitch } from "../../player/install/NoticesSwitch";
import { playerName } from "../../player/profile";
import { prepareToPlay } from "../../player/Warnings";
import { GameHeading } from "../../rules/GameHeading";
import { Chat } from "../../table/Chat";
import type { AtTable } from "../../table/session";
import { TableFacts } from "../../table/TableFacts";
import { NameForm } from "../../ui/NameForm";
import "./open-seats.css";

/** Lets people sit at a table that a program or an earlier release opened with free seats. */
export function OpenSeats({ session, table }: AtTable) {
  const game = useGame(table.game);
  useTitle(table.variant?.name ?? game?.name);
  const isSeated = session.yours.value.length > 0;
  const names = table.seats.flatMap(({ name }) => name ?? []);
  const free = table.seats.length - names.length;
  const sit = async (name: string) => void ((await prepareToPlay()) && session.sit(name));
  const addBots = () => session.ask({ type: "add_bot", level: botLevel() }, free);
  return (
    <section class="open-seats panel">
      <GameHeading id={table.game} game={game} title={table.variant} rules={rulesAt(table)}>
        <TableFacts table={table} />
      </GameHeading>
      <p role="status">{t("open-seats", { names: listed(names), count: free })}</p>
      <NameForm
        label={isSeated ? t("open-seats-another") : lobbyText("your-name")}
        action={t("open-seats-sit")}
        initial={isSeated ? "" : playerName.value}
        onName={sit}
      />
      {isSeated && table.referee !== "wood" && (
        <button class="button" onClick={addBots}>
          {t("open-seats-bots")}
        </button>
      )}
      {isSeated && table.clock_days && <NoticesSwitch />}
      {isSeated && <Chat chat={session.chat} canWrite />}
    </section>
  );
}
