/** The objects and annotations in the rules' figures, other than wooden pieces. */
import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { BeanShape } from "../Bean";
import { lengthText, unitAt } from "../../lib/lengths";
import { seatColour, TableContext } from "../seats";

interface At {
  x: number;
  y: number;
}

const at = ({ x, y }: At) => `translate(${x} ${y})`;

export function Beans(props: At & { count: number }) {
  return (
    <g transform={at(props)}>
      <rect
        class="figure-saucer"
        x={-6.5 * props.count - 2}
        y="-8"
        width={13 * props.count + 5}
        height="17"
        rx="8.5"
      />
      {Array.from({ length: props.count }, (_, index) => (
        <g key={index} transform={`translate(${(index - props.count / 2) * 13} -7) scale(0.45)`}>
          <BeanShape />
        </g>
      ))}
    </g>
  );
}

export function Person(props: At & { seat: number }) {
  return (
    <g class="figure-person" transform={at(props)} fill={seatColour(props.seat)}>
      <circle cy="-21" r="7" />
      <path d="M-12 0a12 13 0 0 1 24 0z" />
    </g>
  );
}

export function Label(
  props: At & { children: ComponentChildren; tone?: "good" | "bad" | "quiet" },
) {
  return (
    <text class={`figure-label ${props.tone ?? ""}`} x={props.x} y={props.y}>
      {props.children}
    </text>
  );
}

export function Length({ millimetres }: { millimetres: number }) {
  return <>{lengthText(millimetres, unitAt(useContext(TableContext).table))}</>;
}

export function Bubble(props: At & { children: ComponentChildren; width?: number }) {
  const { width = 30 } = props;
  return (
    <g transform={at(props)}>
      <path
        class="figure-paper"
        d={`M0 0l5-6H${width / 2 - 6}q6 0 6-6v-12q0-6-6-6H${6 - width / 2}q-6 0-6 6v12q0 6 6 6H-5z`}
      />
      {props.children}
    </g>
  );
}

export function Says(props: At & { seat: number; children: ComponentChildren }) {
  return (
    <g transform={at(props)}>
      <Person x={0} y={0} seat={props.seat} />
      <Bubble x={0} y={-32}>
        <Label x={0} y={-13}>
          {props.children}
        </Label>
      </Bubble>
    </g>
  );
}

/** A curved arrow. `bend` pushes its middle to the left of its direction. */
export function Arrow(props: { from: [number, number]; to: [number, number]; bend?: number }) {
  const [[x1, y1], [x2, y2], bend] = [props.from, props.to, props.bend ?? 0];
  const length = Math.hypot(x2 - x1, y2 - y1);
  const pullX = (x1 + x2) / 2 + (bend * (y2 - y1)) / length;
  const pullY = (y1 + y2) / 2 - (bend * (x2 - x1)) / length;
  const heading = (Math.atan2(y2 - pullY, x2 - pullX) * 180) / Math.PI;
  return (
    <g class="figure-line">
      <path d={`M${x1} ${y1}Q${pullX} ${pullY} ${x2} ${y2}`} />
      <path d="M-6-4L0 0l-6 4" transform={`translate(${x2} ${y2}) rotate(${heading})`} />
    </g>
  );
}

export function Card(props: At & { children?: ComponentChildren; turn?: number }) {
  return (
    <g transform={`${at(props)} rotate(${props.turn ?? 0})`}>
      <rect class="figure-paper" x="-17" y="-23" width="34" height="46" rx="5" />
      {props.children}
    </g>
  );
}

export function Crown(props: At) {
  return (
    <path class="figure-crown" transform={at(props)} d="M-10 0l-2-14l7 6l5-9l5 9l7-6l-2 14z" />
  );
}

export function Cross(props: At) {
  return <path class="figure-line alarm" transform={at(props)} d="M-6-6l12 12m0-12l-12 12" />;
}

export function Level({ x, y, width }: At & { width: number }) {
  return <path class="figure-line dashed" d={`M${x} ${y}h${width}`} />;
}

export function Ring({ x, y, width, height }: At & { width: number; height: number }) {
  return <rect class="figure-ring" x={x} y={y} width={width} height={height} rx="9" />;
}
