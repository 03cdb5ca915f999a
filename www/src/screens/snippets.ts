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

/** From this column width up, the full layout has its fields beside the board. */
const WIDE_FROM = 900;
/** The full layout's height in a wide column, and in a narrow one. */
const WIDE_HEIGHT = 640;
const NARROW_HEIGHT = 1100;

/** Snippets are built as elements, so that the browser escapes whatever their attributes hold. */
function element(tag: string, attributes: Record<string, string>, ...children: (HTMLElement | string)[]): HTMLElement {
  const made = document.implementation.createHTMLDocument().createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * A style that gives the tag its size before the script arrives. In any layout but `full`, the widget then fills that
 * size.
 */
function reservingStyle(layout: Layout, heights: EmbedHeights): string {
  if (layout === 'full') return `display:block;min-height:${WIDE_HEIGHT}px;container-type:inline-size`;
  const { min, max } = heights[layout];
  return `display:block;width:100%;aspect-ratio:1;min-height:${min}px;max-height:${max}px`;
}

export function scriptSnippet({ folder, heights, layout, source, settings }: Embedding): string {
  // The full layout is far taller in a narrow column, so this child reserves that height until the widget replaces it.
  // The factor of 999 makes a step: the height is NARROW_HEIGHT below WIDE_FROM, and zero above.
  const spacer = element('div', { style: `height:min(${NARROW_HEIGHT}px,(${WIDE_FROM}px - 100cqw)*999)` });
  // A set height would cut a long caption.
  const style = settings.caption ? `display:block;min-height:${heights.figure.min}px` : reservingStyle(layout, heights);
  const attributes = { ...source, layout, ...settings, style };
  const widget = element('fairway-puzzle', attributes, ...(layout === 'full' ? [spacer] : []));
  return `${element('script', { src: `${folder}embed.js`, async: '' }).outerHTML}\n${widget.outerHTML}`;
}

/**
 * A frame cannot grow with its content, so it gets a layout that fills any size, and its caption goes outside it. It
 * cannot see its host's colours either, so its theme is never `auto`.
 */
export function frameSnippet({ folder, title, heights, layout: askedLayout, source, settings }: Embedding): string {
  const { code, ...attributes } = { code: '', ...source };
  const layout = askedLayout === 'full' ? 'board' : askedLayout;
  const theme = settings.theme === 'dark' ? 'dark' : 'light';
  const { caption, ...inside } = settings;
  const query = new URLSearchParams({ ...attributes, layout, ...inside, theme });
  const src = `${folder}index.html?embed&${query}${code ? `#${code}` : ''}`;
  const size = {
    width: '100%',
    height: String(heights[layout].max),
    style: `${reservingStyle(layout, heights)};height:auto;border:0`,
  };
  const frame = element('iframe', { src, title: caption ?? title, ...size, allow: 'clipboard-write' });
  return (caption ? element('figure', {}, frame, element('figcaption', {}, caption)) : frame).outerHTML;
}
