import t from "texts:hand";
import type { Fall } from "../../../protocol";
import { AID_COLOURS } from "./aidMarks";
import { RESCUE_COLOUR } from "./fallMarks";

/** Names the colours of the marks that explain a fall. */
export function FallLegend({ fall: { joint, rescue } }: { fall: Fall }) {
  const entry = (mark: "joint" | "weight" | "rescue", colour: string) => (
    <li class={`is-${mark}`}>
      <i style={{ background: colour }} />
      {t(`fall-${mark}`)}
    </li>
  );
  if (!joint && !rescue) return null;
  return (
    <ul class="stage-legend">
      {joint && entry("joint", AID_COLOURS.contact)}
      {joint && entry("weight", AID_COLOURS.weight)}
      {rescue && entry("rescue", RESCUE_COLOUR)}
    </ul>
  );
}
