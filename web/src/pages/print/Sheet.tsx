import type { ComponentChildren } from "preact";
import t from "texts:print";

const tickLength = (mark: number) => (mark % 10 === 0 ? 3.5 : mark % 5 === 0 ? 2.4 : 1.4);
const TICKS = Array.from({ length: 101 }, (_, mark) => `M${mark} 0v${-tickLength(mark)}`).join("");

/** Frames a drawing of 252 by 184 mm, which fits both A4 and Letter inside a printer's margins. */
export function Sheet({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="print-sheet">
      <svg viewBox="0 0 252 184" role="img" aria-label={title}>
        {children}
        <g transform="translate(2 179)">
          <path d={TICKS} stroke="#000" stroke-width="0.15" />
          <rect width="100" height="0.6" fill="#000" />
          <text y="4" font-size="2.8">
            0
          </text>
          <text x="100" y="4" font-size="2.8">
            100 mm
          </text>
          <text x="104" font-size="3.2" text-anchor="start">
            {t("ruler")}
          </text>
          <text x="248" font-size="3.2" text-anchor="end">
            {title}
          </text>
        </g>
      </svg>
    </div>
  );
}
