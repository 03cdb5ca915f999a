// The canvas takes its colours from CSS, so themes, custom properties and forced colours all reach it.

import type { Theme } from '#wasm';
import { windowOf } from '../window';

const rgbaCache = new Map<string, number>();

/** Any CSS colour as 0xRRGGBBAA, made opaque. */
export function toRgba(colour: string): number {
  let rgba = rgbaCache.get(colour);
  if (rgba === undefined) {
    const channels = /^rgba?\((\d+), (\d+), (\d+)/.exec(colour)?.slice(1).map(Number) ?? channelsByPainting(colour);
    rgba = [...channels.slice(0, 3), 0xff].reduce((packed, byte) => packed * 256 + byte);
    rgbaCache.set(colour, rgba);
  }
  return rgba;
}

/**
 * Resolves `oklch()` and the like by painting a pixel. It is only a fallback, as privacy settings may scramble the
 * pixels that are read back.
 */
function channelsByPainting(colour: string): number[] {
  const context = document.createElement('canvas').getContext('2d');
  if (!context) return [0, 0, 0];
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  return [...context.getImageData(0, 0, 1, 1).data];
}

/**
 * Reads colours off a hidden element. Its style has a brief transition, because `transitionend` is the only event that
 * tells of a changed custom property.
 */
export class ThemeProbe {
  readonly #element: HTMLElement;
  #theme: Theme | undefined;

  constructor(element: HTMLElement, onChange: () => void, signal: AbortSignal) {
    this.#element = element;
    const changed = (): void => {
      this.forget();
      onChange();
    };
    element.addEventListener('transitionend', changed);
    for (const query of ['(prefers-color-scheme: dark)', '(forced-colors: active)']) {
      windowOf(element).matchMedia(query).addEventListener('change', changed, { signal });
    }
  }

  forget(): void {
    this.#theme = undefined;
  }

  get theme(): Theme {
    if (!this.#theme) {
      const { backgroundColor, color, borderTopColor } = getComputedStyle(this.#element);
      this.#theme = { paper: toRgba(backgroundColor), ink: toRgba(color), accent: toRgba(borderTopColor) };
    }
    return this.#theme;
  }
}
