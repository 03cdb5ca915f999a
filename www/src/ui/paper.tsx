// What is printed in place of the screen. It is made only when the browser is about to print.

import { type ComponentChildren, render, type VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { windowOf } from '../window';
import { useLatest } from './hooks';

export function Paper({ content }: { content(): ComponentChildren }): VNode {
  const root = useRef<HTMLDivElement>(null);
  const latest = useLatest(content);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const view = windowOf(root.current);
    const printing = view.matchMedia('print');
    // The browser lays out its pages as soon as this returns, so it cannot wait for the next render.
    const show = (isOn: boolean): void => {
      if (root.current) render(isOn ? latest.current() : null, root.current);
    };
    view.addEventListener('beforeprint', () => show(true), listening);
    view.addEventListener('afterprint', () => show(printing.matches), listening);
    printing.addEventListener('change', () => show(printing.matches), listening);
    if (printing.matches) show(true);
    return () => listening.abort();
  }, []);
  return <div ref={root} class="paper" />;
}
