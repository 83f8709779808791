import type { ComponentChildren } from "preact";
import { Sack } from "../../../ui/art/props";
import type { EventInfo } from "../../../protocol";
import { Block, Row, Tabletop, type Shape } from "../../../ui/figures/blocks";
import { Arrow, Label, Person, Ring } from "../../../ui/figures/props";
import "../../../ui/rules.css";

type Data = EventInfo["data"];

/** Figures use uncoloured pieces, except where the rules ask for a colour. */
const PLAIN: Shape[] = ["cube", "arch", "drum", "prism", "brick"];
const MOST_SLOTS_DRAWN = 7;
const MOST_ROWS_DRAWN = 3;

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);
const plain = (count: number, from = 0) =>
  upTo(count).map((n) => PLAIN[(n + from) % PLAIN.length]!);

function row({ count }: Data) {
  const drawn = Math.min(Number(count), MOST_SLOTS_DRAWN);
  const gap = Math.min(56, 232 / drawn);
  const x = 120 - (gap * (drawn - 1)) / 2;
  const isCut = drawn < Number(count);
  return (
    <>
      <Tabletop />
      <Sack x={190} y={62} size={0.66} />
      <Arrow from={[158, 34]} to={[110, 78]} bend={-18} />
      <Row x={x} of={plain(drawn)} gap={gap} />
      {upTo(drawn).map((index) => (
        <Label x={x + gap * index} y={132}>
          {index === drawn - 1 ? Number(count) : isCut && index === drawn - 2 ? "…" : index + 1}
        </Label>
      ))}
    </>
  );
}

function ring({ count, whites }: Data) {
  return (
    <>
      {upTo(Number(count)).map((index) => {
        const angle = (2 * Math.PI * index) / Number(count);
        const [x, y] = [120 + 104 * Math.sin(angle), 74 - 55 * Math.cos(angle)];
        const isRed = index % (Number(whites) + 1) === 0;
        return <Block shape={isRed ? "ball" : "cube"} x={x} y={y} scale={isRed ? 0.66 : 0.5} />;
      })}
      <Block shape="pawn" x={120} y={54} scale={0.8} />
      <Arrow from={[138, 40]} to={[190, 70]} bend={16} />
    </>
  );
}

function lines({ count }: Data) {
  const gap = 124 / Number(count);
  return (
    <>
      {upTo(Number(count)).map((line) => {
        const y = 16 + gap * (line + 0.5);
        return (
          <>
            <Label x={16} y={y - 2}>
              {line + 1}
            </Label>
            <Row x={52} y={y} of={plain(5, 2 * line)} gap={40} scale={Math.min(1, gap / 32)} />
          </>
        );
      })}
      <Ring x={32} y={5} width={40} height={128} />
    </>
  );
}

function rows({ seats }: Data) {
  const drawn = (seats as number[]).slice(0, MOST_ROWS_DRAWN);
  return drawn.map((seat, index) => {
    const y = 16 + (124 / drawn.length) * (index + 0.5);
    return (
      <>
        <Row x={30} y={y} of={plain(4, 2 * index)} gap={42} />
        <Person x={210} y={y} seat={seat} />
      </>
    );
  });
}

function lots({ table, bag }: Data) {
  return (
    <>
      <Tabletop />
      <Row x={24} y={110} of={plain(4)} gap={30} scale={0.85} />
      <Row x={34} y={130} of={plain(3, 3)} gap={34} scale={0.85} />
      <Label x={68} y={76}>
        {Number(table)}
      </Label>
      <Sack x={188} y={120} size={0.85} />
      <Label x={142} y={38}>
        {Number(bag)}
      </Label>
      <Block shape="cube" x={166} y={40} scale={0.8} />
      <Block shape="ball" x={192} y={40} scale={0.8} />
      <Block shape="wobbler" x={218} y={40} scale={0.8} />
    </>
  );
}

const SUPPLIES: Record<string, (data: Data) => ComponentChildren> = {
  "do.lay_row": row,
  "do.lay_ring": ring,
  "do.lay_lines": lines,
  "do.lay_lots": lots,
  "do.draft": rows,
  "do.lay_table": () => (
    <>
      <Tabletop />
      <Row x={30} y={108} of={plain(6)} />
      <Row x={48} y={132} of={plain(5, 3)} />
    </>
  ),
  "do.lay_bag": () => (
    <>
      <Tabletop />
      <Row x={30} of={plain(3)} />
      <Arrow from={[70, 80]} to={[164, 38]} bend={34} />
      <Sack x={180} y={120} size={0.9} />
    </>
  ),
};

/** Draws a picture of a set-up instruction, or nothing if the instruction has no picture. */
export function SetUpFigure({ step: { kind, data } }: { step: EventInfo }) {
  if (kind === "do.choose_bases" || kind === "do.set_cuboid") {
    const owner = (data.seats as number[] | undefined)?.[0];
    return (
      <svg class="figure" viewBox="0 0 90 138" style={{ flex: 90 }} aria-hidden="true">
        <Tabletop />
        {owner !== undefined && <Person x={45} y={44} seat={owner} />}
        <Arrow from={[45, 54]} to={[45, 86]} />
        <Block shape="slab" x={45} y={116} scale={1.2} />
      </svg>
    );
  }
  const draw = SUPPLIES[kind];
  if (!draw) return null;
  return (
    <svg class="figure" viewBox="0 0 240 138" style={{ flex: 240 }} aria-hidden="true">
      {draw(data)}
    </svg>
  );
}
