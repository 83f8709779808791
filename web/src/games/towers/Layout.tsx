import type { ComponentChildren, RefObject } from "preact";
import { CommonFacts, Players } from "./Players";
import { Bank, Headline, Payments } from "./Effects";
import { Supply } from "./supply/Supply";

interface LayoutProps {
  /** The 3D picture, which is drawn behind everything else. */
  backdrop?: ComponentChildren;
  /** A reference to the middle area, which no panel covers. */
  clear?: RefObject<HTMLDivElement>;
  children: ComponentChildren;
  /** The builder's controls, which take the place of the supply. */
  building: ComponentChildren;
  /** Whether to leave the supply out, so that the towers have its room. */
  hidesSupply?: boolean;
}

export function Layout({ backdrop, clear, children, building, hidesSupply }: LayoutProps) {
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
      {building || (!hidesSupply && <Supply />)}
      <Payments />
    </div>
  );
}
