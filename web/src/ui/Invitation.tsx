import type { ComponentChildren } from "preact";

interface InvitationProps {
  href: string;
  title: string;
  picture: ComponentChildren;
  children: ComponentChildren;
}

/**
 * Shows a small card on the home page that links to a solo activity. `children` are one short line.
 */
export function Invitation({ href, title, picture, children }: InvitationProps) {
  return (
    <a class="invitation panel" href={href}>
      {picture}
      <strong>{title}</strong>
      <span class="soft" translate={false}>
        {children}
      </span>
    </a>
  );
}
