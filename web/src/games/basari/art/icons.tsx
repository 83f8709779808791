/** Frames a 48 × 48 icon. Screen readers skip it, since the text beside it always names it. */
import type { ComponentChildren } from "preact";

function Emblem({ children }: { children: ComponentChildren }) {
  return (
    <svg class="bz-emblem" viewBox="0 0 48 48" aria-hidden="true" stroke-linejoin="round">
      {children}
    </svg>
  );
}

const GOLD = "#f2bf45";
const PALE_GOLD = "#ffe49a";
const DEEP_GOLD = "#9a6412";
const PAPER = "#fff4d9";
const WAX = "#b92f35";

export function Coin() {
  return (
    <Emblem>
      <circle cx="24" cy="24" r="21" fill={GOLD} stroke={DEEP_GOLD} stroke-width="3" />
      <circle cx="24" cy="24" r="15" fill={PALE_GOLD} />
      <path d="M24 12l3.5 8.5L36 24l-8.5 3.5L24 36l-3.5-8.5L12 24l8.5-3.5z" fill="#cf9020" />
    </Emblem>
  );
}

function CoinStack({ x, y, count }: { x: number; y: number; count: number }) {
  return (
    <g stroke={DEEP_GOLD} stroke-width="0.9">
      {Array.from({ length: count }, (_, level) => (
        <g key={level} transform={`translate(${x + ((level * 2) % 3) * 0.6} ${y - level * 4})`}>
          <path d="M-9 0v3a9 4 0 0 0 18 0v-3z" fill="#dfa22c" />
          <ellipse rx="9" ry="4" fill={PALE_GOLD} />
          <ellipse rx="5" ry="2" fill={GOLD} stroke="none" />
        </g>
      ))}
    </g>
  );
}

export function Coins() {
  return (
    <Emblem>
      <CoinStack x={25} y={29} count={6} />
      <CoinStack x={10.5} y={35} count={4} />
      <CoinStack x={36.5} y={36} count={3} />
      <CoinStack x={23} y={40} count={1} />
    </Emblem>
  );
}

export function Lamp() {
  return (
    <Emblem>
      <path d="M5 19c-4-4 3-6 0-11c7 3 5 8 0 11z" fill="#ff8f3c" />
      <g stroke={DEEP_GOLD} stroke-width="1.1">
        <path d="M36 25c9-8 14 6 0 9v-2.5c9-2 6-9 1-4.5z" fill={GOLD} />
        <path d="M18 43c4-1 5-3 5-6h6c0 3 1 5 5 6z" fill="#dfa22c" />
        <path d="M3 21c5 0 8 6 14 3h18c5 4 3 14-9 14C13 38 11 28 3 21z" fill={GOLD} />
        <path d="M19 24c0-7 14-7 14 0z" fill={PALE_GOLD} />
        <circle cx="26" cy="16.5" r="2.2" fill={WAX} />
      </g>
      <path d="M17 29c4 4 13 4 17 0" fill="none" stroke={PALE_GOLD} stroke-width="1.6" />
      <path d="M38 4l1.4 4.1L43 9.5l-3.6 1.4L38 15l-1.4-4.1L33 9.5l3.6-1.4z" fill={GOLD} />
    </Emblem>
  );
}

export function Jewels() {
  return (
    <Emblem>
      <path d="M5 17l5-6h9l5 6l-9.5 13z" fill="#d9343f" stroke="#7d1420" />
      <path d="M5 17h19l-5-6h-9z" fill="#ff8b8b" />
      <path d="M25 13l4-5h10l4 5l-9 14z" fill="#3b82e0" stroke="#173f80" />
      <path d="M25 13h18l-4-5H29z" fill="#9cc8ff" />
      <path d="M11 27l6-7h15l6 7l-13.5 17z" fill="#23a566" stroke="#0e5634" />
      <path d="M11 27h27l-6-7H17z" fill="#8ae5b2" />
      <path d="M19 27h11l-5.5 17z" fill="#49c889" />
    </Emblem>
  );
}

export function Scales() {
  return (
    <Emblem>
      <g stroke={DEEP_GOLD} stroke-width="1.1" fill={GOLD}>
        <path d="M10 13L3 29M10 13l7 16M38 11l-7 16M38 11l7 16" stroke="#cf9020" />
        <path d="M22.5 9h3v29l7 5h-17l7-5z" />
        <path d="M9 12l30-2.5v3L9 15z" />
        <circle cx="24" cy="8" r="3" fill={PALE_GOLD} />
        <path d="M2 29h16a8 6 0 0 1-16 0zM30 27h16a8 6 0 0 1-16 0z" />
      </g>
    </Emblem>
  );
}

export function Certificate() {
  return (
    <Emblem>
      <path d="M8 5h32v33H8z" fill={PAPER} stroke={DEEP_GOLD} stroke-width="2" />
      <path d="M14 13h20M14 19h20M14 25h8" stroke="#b99457" stroke-width="2" />
      <path d="M27 34l-3 12l7-4l7 4l-3-12z" fill="#861d25" />
      <circle cx="31" cy="31" r="8" fill={WAX} />
      <circle cx="31" cy="31" r="4" fill="none" stroke="#f0938d" stroke-width="1.5" />
    </Emblem>
  );
}

export function Crown() {
  return (
    <Emblem>
      <path
        d="M8 39L3 13l12 10l9-16l9 16l12-10l-5 26z"
        fill={GOLD}
        stroke={DEEP_GOLD}
        stroke-width="3"
      />
    </Emblem>
  );
}

export function Exchange() {
  return (
    <Emblem>
      <g fill="#2b8c8c" stroke="#14504f" stroke-width="1.2">
        <path d="M7 21C9 9 22 6 31 10l2-5l9 13l-15 2l2-4c-7-3-15-2-22 5z" />
        <path d="M41 27c-2 12-15 15-24 11l-2 5l-9-13l15-2l-2 4c7 3 15 2 22-5z" fill={GOLD} />
      </g>
    </Emblem>
  );
}

export function Rosette() {
  return (
    <Emblem>
      <g fill="none" stroke={GOLD} stroke-width="1.8">
        <path d="M10 10h28v28H10zM24 4l20 20l-20 20L4 24z" />
        <circle cx="24" cy="24" r="7" />
      </g>
      <circle cx="24" cy="24" r="3" fill={GOLD} />
    </Emblem>
  );
}
