import { Scrolls } from "../Scrolls";

/** Shows a labelled row of the builder's buttons. */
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
