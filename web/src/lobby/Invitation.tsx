import type { ComponentChildren } from "preact";

interface InvitationProps {
  href: string;
  title: string;
  picture: ComponentChildren;
  children: ComponentChildren;
}

/** A small card on the home page, for something to do alone. `children` are one short line. */
export function Invitation({ href, title, picture, children }: InvitationProps) {
  return (
    <a class="invitation panel" href={href}>
      {picture}
      <strong>{title}</strong>
      <span class="soft">{children}</span>
    </a>
  );
}
