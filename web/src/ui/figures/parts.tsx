/** The figures that illustrate the steps of a tower game's rules. */
import type { ComponentChildren } from "preact";
import type { RuleStep } from "../../protocol";
import type { Figures } from "./figures";
import { Block, Collapse, Row, Tabletop, Tower } from "./blocks";
import {
  Arrow,
  Beans,
  Card,
  Cross,
  Crown,
  Label,
  Length,
  Level,
  Person,
  Ring,
  Says,
} from "./props";
import { SUPPLY_FIGURES } from "./supplies";

const row = (
  <>
    <Tabletop />
    <Row x={30} of={["fir", "brick", "drum"]} />
    {[1, 2, 3].map((slot) => (
      <Label key={slot} x={slot * 36 - 6} y={131} tone="quiet">
        {slot}
      </Label>
    ))}
  </>
);

const bet = (x: number, on: string, stake: number) => (
  <>
    <Card x={x} y={54}>
      <Label x={0} y={5}>
        {on}
      </Label>
    </Card>
    <Beans x={x} y={20} count={stake} />
  </>
);

/** The figure for a step of a plug-in's part. */
const anyStep = (
  <>
    <Tabletop />
    <Person x={52} y={112} seat={0} />
    <Tower x={120} of={["slab", "arch", "plank", "cube", "prism"]} />
    <Person x={188} y={112} seat={1} />
  </>
);

const FIGURES: Figures = {
  ...SUPPLY_FIGURES,
  "towers-own-build": () => (
    <>
      <Tabletop />
      <Tower x={56} of={["slab", "arch", "plank", "cube"]} />
      <Block shape="cup" x={56} y={36} />
      <Arrow from={[80, 20]} to={[80, 48]} />
      <Collapse x={165} />
    </>
  ),
  "towers-rising-build": () => (
    <>
      <Tabletop />
      <Level x={16} y={60} width={208} />
      <Tower x={64} of={["slab", "plank", "pole", "prism"]} />
      <Arrow from={[96, 58]} to={[96, 36]} />
      <Tower x={170} of={["slab", "plank", "pole"]} />
      <Block shape="ball" x={190} y={90} />
      <Cross x={214} y={76} />
    </>
  ),
  "towers-rising-stop": () => (
    <>
      <Tabletop />
      <Tower x={56} of={["slab", "pole", "brick", "prism"]} />
      <Level x={16} y={34} width={208} />
      <Crown x={56} y={26} />
      <Collapse x={165} />
    </>
  ),
  "towers-shared-build": () => (
    <>
      <Tabletop />
      <Tower x={120} of={["slab", "arch", "plank", "cube"]} />
      <Block shape="ball" x={120} y={34} />
      <Arrow from={[144, 16]} to={[144, 44]} />
      <Person x={40} y={112} seat={0} />
      <Person x={184} y={112} seat={1} />
      <Person x={216} y={112} seat={2} />
    </>
  ),
  "towers-several-build": () => (
    <>
      <Tabletop />
      <Tower x={50} of={["slab", "cube", "plank", "arch"]} />
      <Block shape="brick" x={124} y={28} />
      <Arrow from={[104, 22]} to={[56, 44]} bend={-14} />
      <Arrow from={[144, 24]} to={[184, 104]} bend={24} />
      <Beans x={210} y={76} count={1} />
      <Label x={210} y={62} tone="bad">
        −1
      </Label>
    </>
  ),
  "bets-dare-bet": () => (
    <>
      {row}
      {bet(158, "?", 2)}
      {bet(208, "?", 3)}
      <Person x={158} y={112} seat={1} />
      <Person x={208} y={112} seat={2} />
    </>
  ),
  "bets-dare-stands": () => (
    <>
      {row}
      <Ring x={47} y={86} width={38} height={33} />
      {bet(158, "2", 2)}
      {bet(208, "1", 3)}
      <Label x={158} y={100} tone="good">
        +2
      </Label>
      <Label x={208} y={100} tone="bad">
        −3
      </Label>
    </>
  ),
  "bets-dare-falls": () => (
    <>
      <Tabletop />
      <Collapse x={52} />
      {bet(158, "2", 2)}
      {bet(208, "", 3)}
      <Cross x={208} y={54} />
      <Arrow from={[158, 84]} to={[194, 94]} bend={-12} />
      <Label x={212} y={100} tone="good">
        +2
      </Label>
    </>
  ),
  "collapse-fine-pay": () => (
    <>
      <Tabletop />
      <Collapse x={56} />
      <Collapse x={168} />
      <Beans x={120} y={42} count={2} />
      <Label x={120} y={28} tone="bad">
        −2
      </Label>
    </>
  ),
  "collapse-restart-again": () => (
    <>
      <Tabletop />
      <Collapse x={56} />
      <Arrow from={[96, 70]} to={[156, 84]} bend={20} />
      <Tower x={184} of={["slab"]} />
      <Block shape="cube" x={184} y={70} />
    </>
  ),
  "passing-paid-pass": ({ direction }) => (
    <>
      <Tabletop />
      <Person x={36} y={112} seat={2} />
      <Person x={120} y={112} seat={0} />
      <Person x={204} y={112} seat={1} />
      <Block shape="egg" x={120} y={66} scale={1.3} />
      {direction !== "left" && <Arrow from={[100, 50]} to={[42, 74]} bend={-16} />}
      {direction !== "right" && <Arrow from={[140, 50]} to={[198, 74]} bend={16} />}
    </>
  ),
  "payments-piece-take": () => (
    <>
      <Tabletop />
      <Block shape="fir" x={70} scale={1.4} />
      <Beans x={70} y={48} count={3} />
      <Arrow from={[100, 44]} to={[156, 54]} bend={14} />
      <Says x={180} y={112} seat={1}>
        +3
      </Says>
    </>
  ),
  "supply-hand-deal": () => (
    <>
      <Tabletop />
      <Person x={58} y={60} seat={0} />
      <Row x={26} of={["cube", "egg", "brick"]} gap={32} />
      <Person x={182} y={60} seat={1} />
      <Row x={150} of={["arch", "fir", "drum"]} gap={32} />
    </>
  ),
  "supply-hand-play": ({ offer }) => (
    <>
      <Tabletop />
      <Row x={26} of={["cube", "brick", "egg", "fir"]} gap={32} />
      <Ring
        x={Number(offer) > 1 ? 72 : 104}
        y={76}
        width={Number(offer) > 1 ? 68 : 36}
        height={43}
      />
      <Arrow from={[124, 68]} to={[186, 60]} bend={22} />
      {offer ? <Person x={200} y={112} seat={1} /> : <Tower x={200} of={["slab", "arch"]} />}
    </>
  ),
  "winner-most-points-score": () => (
    <>
      <Tabletop />
      <Says x={44} y={112} seat={0}>
        2
      </Says>
      <Says x={120} y={112} seat={1}>
        7
      </Says>
      <Says x={196} y={112} seat={2}>
        4
      </Says>
      <Crown x={120} y={42} />
    </>
  ),
  "income-height-earn": ({ step }) => (
    <>
      <Tabletop />
      <Level x={60} y={70} width={172} />
      <Level x={60} y={28} width={172} />
      <Label x={30} y={74} tone="quiet">
        <Length millimetres={Number(step)} />
      </Label>
      <Label x={30} y={32} tone="quiet">
        <Length millimetres={2 * Number(step)} />
      </Label>
      <Tower x={86} of={["slab", "brick"]} />
      <Tower x={146} of={["slab", "cube", "prism"]} />
      <Tower x={206} of={["slab", "pole", "brick", "fir"]} />
      <Beans x={86} y={125} count={1} />
      <Beans x={146} y={125} count={2} />
      <Beans x={206} y={125} count={3} />
    </>
  ),
  "teams-alternate-teams": () => (
    <>
      <Tabletop />
      {[0, 1, 2, 3].map((seat) => (
        <Person key={seat} x={39 + 54 * seat} y={112} seat={seat % 2} />
      ))}
      <path class="figure-line dashed" d="M39 76q54-70 108 0M93 76q54-70 108 0" />
    </>
  ),
  "winner-points-score": () => (
    <>
      <Tabletop />
      <Person x={34} y={112} seat={0} />
      <Label x={34} y={72} tone="good">
        +1
      </Label>
      <Person x={80} y={112} seat={1} />
      <Cross x={80} y={67} />
      <Collapse x={165} />
    </>
  ),
  "winner-reds-reds": ({ reds }) => (
    <>
      <Tabletop />
      <Tower x={120} of={["slab", "arch", "plank"]} />
      {Number(reds) > 1 && <Block shape="fir" x={100} y={72} scale={0.85} />}
      <Block shape="cup" x={122} y={72} scale={0.85} />
      {Number(reds) > 2 && <Block shape="ball" x={142} y={72} scale={0.85} />}
      <Crown x={120} y={32} />
    </>
  ),
  "winner-target-reach": ({ height }) => (
    <>
      <Tabletop />
      <Level x={16} y={38} width={208} />
      <Label x={44} y={32} tone="quiet">
        <Length millimetres={Number(height)} />
      </Label>
      <Tower x={120} of={["slab", "pole", "brick", "prism"]} />
      <Crown x={120} y={26} />
    </>
  ),
  "winner-height-stop": () => (
    <>
      <Tabletop />
      <Level x={16} y={34} width={104} />
      <Tower x={68} of={["slab", "pole", "brick", "prism"]} />
      <Label x={68} y={26} tone="good">
        <Length millimetres={420} />
      </Label>
      <Collapse x={165} />
      <Label x={175} y={26} tone="bad">
        0
      </Label>
    </>
  ),
};

export function figureOf({ figure, settings }: RuleStep): ComponentChildren {
  return FIGURES[figure]?.(settings) ?? anyStep;
}
