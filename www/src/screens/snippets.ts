// The two snippets for someone's site.

import type { Texts } from '../engine/puzzle';
import type { Layout } from './context';
import type { EmbedHeights } from './puzzle/board';

export interface Embedding {
  /** The folder that holds embed.js and index.html. */
  folder: string;
  title: string;
  heights: EmbedHeights;
  layout: Layout;
  /** The attributes that name the puzzle: its `code`, or a kind and a date. */
  source: Texts;
  settings: Texts;
}

/** The column width from which the full layout has its fields beside the board, and its height on each side of that. */
const [WIDE_FROM, WIDE_HEIGHT, NARROW_HEIGHT] = [900, 640, 1100];

/** Markup by the browser's own writer, which escapes whatever the attributes hold. */
function element(tag: string, attributes: Record<string, string>, ...children: (HTMLElement | string)[]): HTMLElement {
  const made = document.implementation.createHTMLDocument().createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** A style that gives the tag its size before the script arrives. In the other layouts than `full`, the widget fills that size. */
function reservingStyle(layout: Layout, heights: EmbedHeights): string {
  if (layout === 'full') return `display:block;min-height:${WIDE_HEIGHT}px;container-type:inline-size`;
  const { least, most } = heights[layout];
  return `display:block;width:100%;aspect-ratio:1;min-height:${least}px;max-height:${most}px`;
}

export function scriptSnippet({ folder, heights, layout, source, settings }: Embedding): string {
  // The full layout is far taller in a narrow column. This child is that tall only there, until the widget replaces it.
  const spacer = element('div', { style: `height:min(${NARROW_HEIGHT}px,(${WIDE_FROM}px - 100cqw)*999)` });
  // A set height would cut a long caption.
  const style = settings.caption
    ? `display:block;min-height:${heights.figure.least}px`
    : reservingStyle(layout, heights);
  const attributes = { ...source, layout, ...settings, style };
  const widget = element('fairway-puzzle', attributes, ...(layout === 'full' ? [spacer] : []));
  return `${element('script', { src: `${folder}embed.js`, async: '' }).outerHTML}\n${widget.outerHTML}`;
}

/**
 * A frame cannot grow with its content, so it has a layout that fills any size, and its caption stands outside it. Nor
 * can it see its host's colours.
 */
export function frameSnippet({ folder, title, heights, layout: asked, source, settings }: Embedding): string {
  const { code, ...attributes } = { code: '', ...source };
  const layout = asked === 'full' ? 'board' : asked;
  const theme = settings.theme === 'dark' ? 'dark' : 'light';
  const { caption, ...inside } = settings;
  const query = new URLSearchParams({ ...attributes, layout, ...inside, theme });
  const src = `${folder}index.html?embed&${query}${code ? `#${code}` : ''}`;
  const size = {
    width: '100%',
    height: String(heights[layout].most),
    style: `${reservingStyle(layout, heights)};height:auto;border:0`,
  };
  const frame = element('iframe', { src, title: caption ?? title, ...size, allow: 'clipboard-write' });
  return (caption ? element('figure', {}, frame, element('figcaption', {}, caption)) : frame).outerHTML;
}
