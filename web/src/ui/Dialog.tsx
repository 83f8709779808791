import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import t from "texts:site";
import { IconButton } from "./Icon";

interface DialogProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ComponentChildren;
}

/** Shows a modal dialog, which is open for as long as it is mounted. */
export function Dialog({ title, onClose, wide, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const element = dialog.current;
    element?.showModal();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      class={wide ? "dialog panel wide" : "dialog panel"}
      aria-labelledby={titleId}
      onCancel={onClose}
      onPointerDown={(event) => event.target === dialog.current && onClose()}
      // Keys pressed in a dialog are not meant for the board behind it.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label={t("dialog-close")} onClick={onClose} />
      </div>
      <div class="dialog-body" tabIndex={wide ? 0 : undefined}>
        {children}
      </div>
    </dialog>
  );
}
