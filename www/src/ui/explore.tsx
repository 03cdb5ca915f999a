import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';

interface Props {
  title: string;
  onFold?(): void;
  children: ComponentChildren;
}

/** Controls for "what if", folded away until they are wanted. Nothing is worked out for them until then. */
export function Explore({ title, onFold, children }: Props): VNode {
  const [isOpen, setIsOpen] = useState(false);
  const onToggle = (isNowOpen: boolean): void => {
    setIsOpen(isNowOpen);
    if (!isNowOpen) onFold?.();
  };
  return (
    <details class="explore" onToggle={(event) => onToggle(event.currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && <div class="stack">{children}</div>}
    </details>
  );
}
