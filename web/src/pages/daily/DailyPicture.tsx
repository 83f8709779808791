import { aside, block, cylinder, egg, OAK, Tower } from "../../ui/art/wood";

/** Draws a tower against the rising sun. */
export function DailyPicture() {
  return (
    <svg
      class="picture"
      viewBox="0 0 160 120"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <path d="M0 0h160v120H0z" fill="#1f5a50" />
      <circle cx={80} cy={92} r={66} fill="#f0b63c" opacity={0.25} />
      <circle cx={80} cy={92} r={46} fill="#e08f2c" />
      <path d="M0 96h160v24H0z" fill="#6f4222" />
      <Tower
        x={80}
        y={107}
        foot={44}
        of={[block(44, 20), aside(3, cylinder(18, 30)), block(38, 8, OAK), aside(-6, egg())]}
      />
    </svg>
  );
}
