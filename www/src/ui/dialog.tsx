import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import type { Words } from '../words/words';
import { Button, IconButton } from './controls';

interface Props {
  words: Words;
  title: string;
  isWide?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ words, title, isWide, onClose, children }: Props): VNode {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  // The browser's own `close` gives the focus back to where it was.
  const close = (): void => dialog.current?.close();
  return (
    <dialog
      ref={dialog}
      class={isWide ? 'wide' : undefined}
      aria-labelledby={id}
      onClose={onClose}
      onPointerDown={(event) => {
        if (isOnBackdrop(event, event.currentTarget)) close();
      }}
      // A shortcut such as Ctrl+Z must not reach the puzzle behind the dialog.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <div class="stack">
        <div class="row spread">
          <h2 id={id}>{title}</h2>
          <IconButton icon="close" label={words.close} onClick={close} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

/** The dialog is the target both on its backdrop and on its scrollbar, so only the place tells them apart. */
function isOnBackdrop({ target, clientX, clientY }: PointerEvent, dialog: HTMLElement): boolean {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return target === dialog && (clientX < left || clientX > right || clientY < top || clientY > bottom);
}

interface ConfirmProps extends Omit<Props, 'isWide'> {
  /** What the button that goes ahead says. */
  yes: string;
  onYes(): void;
}

/** Asks before doing something that cannot be undone. */
export function Confirm({ yes, onYes, children, ...dialog }: ConfirmProps): VNode {
  const row = useRef<HTMLDivElement>(null);
  const close = (): void => row.current?.closest('dialog')?.close();
  const goAhead = (): void => {
    close();
    onYes();
  };
  return (
    <Dialog {...dialog}>
      <p>{children}</p>
      <div ref={row} class="row spread">
        <Button onClick={close}>{dialog.words.cancel}</Button>
        <Button class="primary" onClick={goAhead}>
          {yes}
        </Button>
      </div>
    </Dialog>
  );
}
