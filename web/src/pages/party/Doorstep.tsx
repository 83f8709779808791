import type { ComponentChildren } from "preact";
import { HeroPicture } from "../../ui/art/GamePicture";
import "./phone.css";

/** Frames the one question that comes before a party, such as the visitor's name. */
export function Doorstep({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="doorstep panel">
      <div class="doorstep-picture">
        <HeroPicture />
      </div>
      <h1>{title}</h1>
      {children}
    </section>
  );
}
