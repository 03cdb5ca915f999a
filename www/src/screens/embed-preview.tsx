// A live widget, as a snippet will show it.

import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const EVENTS = ['edit', 'result', 'verdict', 'finish', 'error'];

export function Preview({ label, attributes }: { label: string; attributes: Record<string, string> }): VNode {
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // Custom elements are not defined inside our shadow roots, so this one is created through the document.
    const widget = document.createElement('fairway-puzzle');
    for (const [name, value] of Object.entries(attributes)) widget.setAttribute(name, value);
    // The host must not take the preview's events for those of the widget around it.
    for (const name of EVENTS) widget.addEventListener(`fairway-${name}`, (event) => event.stopPropagation());
    section.current?.append(widget);
    return () => widget.remove();
  }, [JSON.stringify(attributes)]);
  return (
    <section ref={section} class={`preview ${attributes.layout}-preview`} aria-label={label}>
      <p class="caption">{label}</p>
    </section>
  );
}
