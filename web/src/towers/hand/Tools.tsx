import { Scrolls } from "../Scrolls";

/** A named row of the hand's buttons. */
export function Tools(props: { label: string; kind: string; children: preact.ComponentChildren }) {
  return (
    <div class={`hand-tools is-${props.kind}`} role="group" aria-label={props.label}>
      <span aria-hidden="true">{props.label}</span>
      <Scrolls way="across">
        <div class="hand-row">{props.children}</div>
      </Scrolls>
    </div>
  );
}
