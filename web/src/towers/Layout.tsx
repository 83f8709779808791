import type { ComponentChildren, RefObject } from "preact";
import { CommonFacts, Players } from "./Players";
import { Bank, Headline, Payments } from "./Effects";
import { Supply } from "./supply/Supply";

interface LayoutProps {
  /** What lies behind everything: the 3D picture. */
  backdrop?: ComponentChildren;
  /** The middle, which no panel covers. */
  clear?: RefObject<HTMLDivElement>;
  children: ComponentChildren;
  /** The builder's controls, which take the place of the supply. */
  building: ComponentChildren;
}

export function Layout({ backdrop, clear, children, building }: LayoutProps) {
  return (
    <div class="towers">
      {backdrop}
      <Players />
      <div ref={clear} class="towers-clear">
        {children}
        <CommonFacts />
        <Bank />
        <Headline />
      </div>
      {building || <Supply />}
      <Payments />
    </div>
  );
}
