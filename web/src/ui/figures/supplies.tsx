/** The figures of the steps that give a builder a piece. */
import { Die, Sack } from "../art/props";
import type { Figures } from "./figures";
import { Block, Row, Tabletop, Tower, type Shape } from "./blocks";
import { Arrow, Beans, Label, Person, Ring, Says } from "./props";

const SHAPES: Shape[] = ["egg", "cube", "arch", "prism", "fir", "drum", "brick", "cube"];

const ring = (
  <>
    {[...SHAPES, ...SHAPES].map((shape, index) => {
      const angle = ((index - 2) * Math.PI) / 8;
      const [x, y] = [120 + 100 * Math.sin(angle), 80 - 48 * Math.cos(angle)];
      return <Block key={index} shape={index === 4 ? "ball" : shape} x={x} y={y} scale={0.62} />;
    })}
    <Block shape="pawn" x={62} y={68} scale={0.8} />
  </>
);

const groups = (
  <>
    <Tabletop />
    <Row x={26} of={["cube", "egg", "brick"]} gap={32} />
    <Row x={150} of={["arch", "fir", "drum"]} gap={32} />
  </>
);

const bidding = (
  <>
    <Tabletop />
    <Block shape="arch" x={36} scale={1.4} />
    <Says x={100} y={112} seat={0}>
      1
    </Says>
    <Says x={150} y={112} seat={1}>
      2
    </Says>
    <Says x={200} y={112} seat={2}>
      4
    </Says>
    <Arrow from={[44, 74]} to={[190, 40]} bend={46} />
  </>
);

const anyPiece = (
  <>
    <Tabletop />
    <Row x={30} y={108} of={["arch", "egg", "drum", "prism", "fir", "cube"]} scale={0.85} />
    <Row x={48} y={130} of={["ball", "brick", "wobbler", "cup", "pole"]} scale={0.85} />
    <Block shape="slab" x={120} y={44} turn={-8} />
    <Arrow from={[120, 80]} to={[120, 54]} />
  </>
);

export const SUPPLY_FIGURES: Figures = {
  "supply-row-take": () => (
    <>
      <Tabletop />
      <Row x={28} of={["egg", "wobbler", "brick", "fir", "cube", "drum"]} gap={37} />
      <Ring x={83} y={86} width={38} height={33} />
      <Arrow from={[102, 82]} to={[102, 50]} />
      <Beans x={28} y={73} count={1} />
      <Beans x={65} y={73} count={1} />
      <Beans x={102} y={16} count={4} />
      <Label x={102} y={43} tone="bad">
        −4
      </Label>
      {[0, 2, 4, 6, 8, 10].map((price, slot) => (
        <Label key={slot} x={28 + slot * 37} y={131} tone="quiet">
          {price}
        </Label>
      ))}
    </>
  ),
  "supply-slots-take": () => (
    <>
      <Tabletop />
      <Row x={60} of={["fir", "brick", "drum"]} gap={60} />
      <Ring x={101} y={86} width={38} height={33} />
      <Arrow from={[120, 82]} to={[120, 54]} />
      <Person x={120} y={46} seat={0} />
    </>
  ),
  "supply-few-take": () => (
    <>
      <Tabletop />
      <Row x={36} of={["egg", "drum", "fir"]} gap={42} />
      <Ring x={59} y={86} width={38} height={33} />
      <Sack x={196} y={116} size={0.6} />
      <Arrow from={[180, 58]} to={[84, 76]} bend={-40} />
    </>
  ),
  "supply-ring-roll": ({ red_bonus }) => (
    <>
      {ring}
      <Arrow from={[74, 56]} to={[180, 56]} bend={22} />
      <Die x={100} y={94} tilt={-8} />
      {red_bonus !== 0 && (
        <>
          <Beans x={150} y={90} count={Math.min(Number(red_bonus), 5)} />
          <Label x={150} y={76} tone="good">
            +{Number(red_bonus)}
          </Label>
        </>
      )}
    </>
  ),
  "supply-ring-pay": () => (
    <>
      {ring}
      <Arrow from={[74, 60]} to={[118, 38]} bend={-14} />
      <Beans x={130} y={90} count={2} />
      <Label x={130} y={76} tone="bad">
        −2
      </Label>
    </>
  ),
  "supply-free-pick": () => anyPiece,
  "supply-bag-draw": () => (
    <>
      <Tabletop />
      <Sack x={84} y={112} size={0.8} />
      <Arrow from={[92, 44]} to={[156, 52]} bend={24} />
      <Block shape="egg" x={176} y={84} scale={1.3} turn={12} />
    </>
  ),
  "supply-groups-split": () => (
    <>
      {groups}
      <Person x={120} y={46} seat={1} />
      <path class="figure-line dashed" d="M120 56v52" />
    </>
  ),
  "supply-groups-choose": () => (
    <>
      {groups}
      <Ring x={8} y={76} width={102} height={43} />
      <Person x={58} y={40} seat={0} />
      <Arrow from={[58, 72]} to={[58, 48]} />
      <Person x={182} y={40} seat={1} />
      <Label x={182} y={62}>
        1 · 2 ?
      </Label>
    </>
  ),
  "supply-lines-take": ({ lines }) => (
    <>
      <Row x={48} y={42} of={["cube", "egg", "arch", "prism", "ball"]} gap={40} />
      {lines !== 2 && (
        <Row x={48} y={82} of={["fir", "brick", "drum", "wobbler", "cube"]} gap={40} />
      )}
      <Row x={48} y={120} of={["arch", "cube", "cup", "brick", "drum"]} gap={40} />
      <Ring x={26} y={12} width={44} height={116} />
    </>
  ),
  "supply-draft-draft": () => anyPiece,
  "supply-draft-take": () => (
    <>
      <Row x={48} y={58} of={["drum", "egg", "cube", "fir"]} gap={38} />
      <Row x={48} y={112} of={["arch", "brick", "ball", "prism"]} gap={38} />
      <Person x={212} y={58} seat={0} />
      <Person x={212} y={112} seat={1} />
      <Ring x={26} y={24} width={44} height={98} />
    </>
  ),
  "supply-open-or-hidden-sell": () => (
    <>
      <Tabletop />
      <Row x={26} of={["cube", "arch", "drum"]} gap={32} />
      <Sack x={196} y={112} size={0.62} />
      <Person x={128} y={48} seat={0} />
      <Arrow from={[108, 40]} to={[60, 82]} bend={-16} />
      <Arrow from={[148, 40]} to={[190, 62]} bend={14} />
    </>
  ),
  "supply-open-or-hidden-bid": () => bidding,
  "supply-auction-auction": () => bidding,
  "supply-have-or-refuse-have": () => bidding,
  "supply-have-or-refuse-refuse": ({ refusal }) => (
    <>
      <Tabletop />
      <Says x={34} y={112} seat={1}>
        −1
      </Says>
      <Says x={84} y={112} seat={2}>
        {refusal === "flat" ? "−1" : "−2"}
      </Says>
      <Says x={134} y={112} seat={0}>
        {refusal === "flat" ? "−1" : "−3"}
      </Says>
      <Person x={200} y={112} seat={3} />
      <Block shape="fir" x={200} y={76} />
      <Arrow from={[30, 40]} to={[182, 40]} bend={40} />
    </>
  ),
  "supply-build-or-give-auction": () => (
    <>
      <Tabletop />
      <Tower x={44} of={["slab", "cube", "plank"]} />
      <Tower x={196} of={["slab", "drum", "prism"]} />
      <Person x={120} y={112} seat={1} />
      <Block shape="egg" x={120} y={52} />
      <Arrow from={[100, 36]} to={[46, 62]} bend={-16} />
      <Arrow from={[140, 36]} to={[192, 50]} bend={16} />
    </>
  ),
};
