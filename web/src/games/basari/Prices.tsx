import type { ComponentChildren } from "preact";
import t from "texts:basari";
import type { BasariView, TableInfo } from "../../protocol";
import { Gem } from "../../ui/Gem";
import { Avatar, seatName } from "../../ui/seats";
import { isolated, listed } from "../../lib/texts";
import { Certificate } from "./art/icons";

interface PriceProps {
  table: TableInfo;
  name: string;
  picture: ComponentChildren;
  payouts: number[];
  /** What each seat would get if scored now. Seats that would get nothing are left out. */
  shares: [seat: number, share: number][];
}

function Price({ table, name, picture, payouts, shares }: PriceProps) {
  const gains = shares.map(
    ([seat, share]) => `${isolated(seatName(table, seat))} ${t("millions", { count: share })}`,
  );
  return (
    <li class="bz-price">
      <span class="visually-hidden">
        {t("pay", {
          things: name,
          payout: listed(payouts.map((count) => t("millions", { count }))),
        })}{" "}
        {gains.length > 0 && t("now", { gains: listed(gains) })}
      </span>
      <span class="bz-payout" aria-hidden="true">
        {picture}
        <b>{payouts.join(" · ")}</b>
      </span>
      <span class="bz-leaders" aria-hidden="true">
        {shares.map(([seat, share], index) => (
          <>
            <Avatar seat={seat} />
            {shares[index + 1]?.[1] !== share && <span>+{share}</span>}
          </>
        ))}
      </span>
    </li>
  );
}

/** Shows what each colour pays, and who would get it if it were scored now. */
export function Prices({ table, view }: { table: TableInfo; view: BasariView }) {
  const certified = [...view.certificate_shares.entries()].filter(([, share]) => share > 0);
  return (
    <section class="bz-prices" aria-labelledby="bz-prices">
      <h2 id="bz-prices">{t("prices")}</h2>
      <ul>
        {view.majorities.map(({ colour, payout, leaders, share }) => (
          <Price
            key={colour}
            table={table}
            name={t("colours", { colour })}
            picture={<Gem colour={colour} />}
            payouts={[payout]}
            shares={leaders.map((seat) => [seat, share])}
          />
        ))}
        <Price
          table={table}
          name={t("all-certificates")}
          picture={<Certificate />}
          payouts={view.certificate_payouts}
          shares={certified.sort(([, one], [, other]) => other - one)}
        />
      </ul>
    </section>
  );
}
