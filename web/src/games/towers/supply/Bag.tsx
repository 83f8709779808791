import t from "texts:towers";
import { useTowerGame } from "../game";

export function BagShape({ children }: { children?: string | number }) {
  return (
    <svg class="supply-bag" viewBox="0 0 48 52" aria-hidden="true">
      <path d="M17 15L12 4c4-2 7 2 12 0s8-2 12 0l-5 11z" fill="#c9ad7c" />
      <path d="M17 15C8 22 2 34 4 43c2 9 38 9 40 0 2-9-4-21-13-28z" fill="#e2cda1" />
      <path d="M31 15c9 7 15 19 13 28-1 4-9 6-17 7 12-6 12-20 2-35z" fill="#c9ad7c" />
      <path d="M16 15h16m-2 0l6 5" stroke="#a3261a" stroke-width="3" stroke-linecap="round" />
      <text x="23" y="41" text-anchor="middle" font-size="18" font-weight="800" fill="#3a2614">
        {children}
      </text>
    </svg>
  );
}

/** Shows the bag and the number of pieces left in it. */
export function Bag() {
  const { bag } = useTowerGame().view;
  if (bag === undefined) return null;
  return (
    <span
      class="supply-bag-count"
      role="img"
      aria-label={t("bag-in-bag", { count: bag })}
      title={t("bag-in-bag", { count: bag })}
    >
      <BagShape>{bag}</BagShape>
    </span>
  );
}
