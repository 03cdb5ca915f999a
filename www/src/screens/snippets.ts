// The two snippets for someone's site.

import type { Layout } from './context';
import type { EmbedHeights } from './puzzle/board';

export interface Embedding {
  /** The folder that holds embed.js and index.html. */
  folder: string;
  title: string;
  heights: EmbedHeights;
  /** The attributes that name the puzzle: its `code`, or a kind and a date. */
  source: { code: string; persist?: string } | Record<'kind' | 'date' | 'persist', string>;
  settings: { mode: string; theme: string; lang: string };
}

/** The column width from which the full layout has its fields beside the board, and its height on each side of that. */
const [WIDE_FROM, WIDE_HEIGHT, NARROW_HEIGHT] = [900, 640, 1100];

/** Markup by the browser's own writer, which escapes whatever the attributes hold. */
function element(tag: string, attributes: Record<string, string>, ...children: HTMLElement[]): HTMLElement {
  const made = document.implementation.createHTMLDocument().createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** A style that gives the tag its size before the script arrives. In the layout `board`, the widget fills that size. */
export function reservingStyle(layout: Layout, { least, most }: EmbedHeights): string {
  if (layout === 'full') return `display:block;min-height:${WIDE_HEIGHT}px;container-type:inline-size`;
  return `display:block;width:100%;aspect-ratio:1;min-height:${least}px;max-height:${most}px`;
}

export function scriptSnippet({ folder, heights, source, settings }: Embedding, layout: Layout): string {
  // The full layout is far taller in a narrow column. This child is that tall only there, until the widget replaces it.
  const spacer = element('div', { style: `height:min(${NARROW_HEIGHT}px,(${WIDE_FROM}px - 100cqw)*999)` });
  const attributes = { ...source, layout, ...settings, style: reservingStyle(layout, heights) };
  const widget = element('fairway-puzzle', attributes, ...(layout === 'full' ? [spacer] : []));
  return `${element('script', { src: `${folder}embed.js`, async: '' }).outerHTML}\n${widget.outerHTML}`;
}

/** A frame cannot grow with its content, so it always has the layout `board`, which fills whatever size it is given. */
export function frameSnippet({ folder, title, heights, source, settings }: Embedding): string {
  const { code, ...attributes } = { code: '', ...source };
  const src = `${folder}index.html?embed&${new URLSearchParams({ ...attributes, layout: 'board', ...settings })}${code ? `#${code}` : ''}`;
  const size = {
    width: '100%',
    height: String(heights.most),
    style: `${reservingStyle('board', heights)};height:auto;border:0`,
  };
  return element('iframe', { src, title, ...size, allow: 'clipboard-write' }).outerHTML;
}
