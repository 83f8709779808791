import t from "texts:basari";
import { Coin } from "./icons";

export function Money({ amount, sign = "" }: { amount: number; sign?: string }) {
  return (
    <span class="bz-money" role="img" aria-label={t("millions", { count: amount })}>
      {sign}
      {amount}
      <Coin />
    </span>
  );
}
