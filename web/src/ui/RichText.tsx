import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import t from "texts:rules";
import { Gems } from "./Gem";
import { lengthText, type Unit, unitAt } from "../lib/lengths";
import { TableContext } from "./seats";
import { unbroken } from "../lib/texts";

const MARKUP = /(\[[^\]]+\]|\*\*[^*]+\*\*|`[^`]+`|<[RYGB]+>|<\d+mm>)/;

export function Ruling({ children }: { children: ComponentChildren }) {
  return (
    <span class="rules-ruling">
      <span role="img" aria-label={t("ruling")}>
        ◆&nbsp;
      </span>
      {children}
    </span>
  );
}

function draw(text: string, unit: Unit): ComponentChildren[] {
  return text.split(MARKUP).map((part, index) => {
    if (index % 2 === 0) return part;
    const inside = part.slice(1, -1);
    if (part.startsWith("[")) return <Ruling>{draw(inside, unit)}</Ruling>;
    if (part.startsWith("**")) return <strong>{draw(part.slice(2, -2), unit)}</strong>;
    if (part.startsWith("`")) return <code>{inside}</code>;
    return inside.endsWith("mm") ? lengthText(parseInt(inside), unit) : <Gems gems={inside} />;
  });
}

/**
 * Shows a text of the rules. Its markup is `**bold**`, backticks around a move, `<RRB>` for gems,
 * `<125mm>` for a length, and `[…]` around a ruling of ours.
 */
export function RichText({ text }: { text: string }) {
  const unit = unitAt(useContext(TableContext).table);
  return <>{draw(unbroken(text), unit)}</>;
}
