import type { ComponentChildren } from "preact";
import t from "texts:rules";
import { Gems } from "../shared/Gem";
import { textOf, type Wording } from "./rules";

const MARKUP = /(\[[^\]]+\]|\*\*[^*]+\*\*|<[RYGB]+>)/;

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
  return text.split(MARKUP).map((part) => {
    if (part.startsWith("[")) return <Ruling>{draw(part.slice(1, -1))}</Ruling>;
    if (part.startsWith("**")) return <strong>{part.slice(2, -2)}</strong>;
    return part.startsWith("<") ? <Gems gems={part.slice(1, -1)} /> : part;
  });
}

export function RichText({ wording }: { wording: Wording }) {
  return <>{draw(textOf(wording))}</>;
}
