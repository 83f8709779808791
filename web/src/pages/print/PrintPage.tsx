import { useState } from "preact/hooks";
import t from "texts:print";
import { Icon } from "../../ui/Icon";
import { BetCards } from "./BetCards";
import { MarketStalls } from "./MarketStalls";
import "./print.css";
import { Sheet } from "./Sheet";

const KITS = {
  market: [<MarketStalls slots={[1, 2, 3]} />, <MarketStalls slots={[4, 5, 6]} />],
  bets: [<BetCards seats={[0, 1]} />, <BetCards seats={[2, 3]} />],
};

type Kit = keyof typeof KITS;

export default function PrintPage() {
  const [wanted, setWanted] = useState<Record<Kit, boolean>>({ market: true, bets: true });
  const kits = Object.keys(KITS) as Kit[];
  return (
    <article class="print-page">
      <div class="print-intro">
        <h1>{t("title")}</h1>
        <p>{t("advice")}</p>
        <button
          type="button"
          class="button primary"
          disabled={!kits.some((kit) => wanted[kit])}
          onClick={() => print()}
        >
          <Icon name="print" />
          {t("print")}
        </button>
      </div>
      {kits.map((kit) => (
        <section key={kit} class={wanted[kit] ? "print-kit" : "print-kit left-out"}>
          <div class="print-intro">
            <h2>
              <label>
                <input
                  type="checkbox"
                  checked={wanted[kit]}
                  onChange={() => setWanted({ ...wanted, [kit]: !wanted[kit] })}
                />
                {t(`${kit}-name`)}
              </label>
            </h2>
            <p class="soft">{t(`${kit}-use`)}</p>
          </div>
          {KITS[kit].map((drawing, index) => (
            <Sheet key={index} title={`${t(`${kit}-name`)} · ${index + 1}/${KITS[kit].length}`}>
              {drawing}
            </Sheet>
          ))}
        </section>
      ))}
    </article>
  );
}
