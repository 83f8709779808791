import t from "texts:print";
import { BeanShape } from "../../ui/Bean";

const STALL_WIDTH = 84;
const STRIPES = [0, 1, 2, 3, 4, 5, 6];
const AWNING = "#bd3a2a";
const WOOD = "#7a4e2a";

function Stall({ slot }: { slot: number }) {
  const skipped = slot - 1;
  return (
    <>
      <rect x="1.5" y="8" width="81" height="162" rx="4" fill="none" stroke={WOOD} />
      {STRIPES.map((stripe) => (
        <path
          key={stripe}
          d={`M${1.4 + stripe * 11.6} 1h11.6v11a5.8 5 0 0 1-11.6 0z`}
          fill={stripe % 2 ? "#fff" : AWNING}
          stroke={AWNING}
        />
      ))}
      <text class="display" x="42" y="78" font-size="44" fill="#ecd3a1">
        {slot}
      </text>
      <circle cx="42" cy="127" r="20" fill="none" stroke={WOOD} />
      <circle cx="42" cy="127" r="17" fill="none" stroke={WOOD} stroke-dasharray="0.6 1.6" />
      <g transform="translate(36 121) scale(0.375)" opacity="0.35">
        <BeanShape />
      </g>
      <text class="display" x="42" y="159" font-size="9" fill={AWNING}>
        {skipped ? t("beans", { count: 2 * skipped }) : t("free")}
      </text>
      <text x="42" y="165.5" font-size="3.6">
        {skipped ? t("price", { count: skipped }) : t("first")}
      </text>
    </>
  );
}

export function MarketStalls({ slots }: { slots: number[] }) {
  return (
    <g stroke-width="0.4">
      {slots.map((slot, index) => (
        <g key={slot} transform={`translate(${index * STALL_WIDTH} 0)`}>
          <Stall slot={slot} />
        </g>
      ))}
    </g>
  );
}
