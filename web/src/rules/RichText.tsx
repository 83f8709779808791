import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import t from "texts:rules";
import { Gems } from "../shared/Gem";
import { inUnit, unitAt } from "../shared/lengths";
import { TableContext } from "../shared/seats";
import { unbroken } from "../shared/texts";

const MARKUP = /(\[[^\]]+\]|\*\*[^*]+\*\*|`[^`]+`|<[RYGB]+>)/;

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

function draw(text: string): ComponentChildren[] {
  return text.split(MARKUP).map((part, index) => {
    if (index % 2 === 0) return part;
    const inside = part.slice(1, -1);
    if (part.startsWith("[")) return <Ruling>{draw(inside)}</Ruling>;
    if (part.startsWith("**")) return <strong>{part.slice(2, -2)}</strong>;
    return part.startsWith("<") ? <Gems gems={inside} /> : <code>{inside}</code>;
  });
}

/** `text` has `**bold**`, moves in backticks, `<RRB>` for gems, and `[…]` around a ruling of ours. */
export function RichText({ text }: { text: string }) {
  const unit = unitAt(useContext(TableContext).table);
  return <>{draw(unbroken(inUnit(text, unit)))}</>;
}
