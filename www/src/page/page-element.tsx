// The element, for a game of the page's own.

import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type PageHost, pageElements } from '../element/element';
import type { Kind, Texts } from '../engine/puzzle';
import type { Game } from '../game/game';
import type { Host, Layout } from '../screens/context';
import type { Mode } from '../store/state';
import type { Page } from './page';

interface Props {
  page: Page;
  game: Game<Kind>;
  mode: Mode;
  layout: Layout;
  /** What the page adds to the widget's `Host`, besides opening files. It is read once for each game. */
  hostOptions: Partial<Host>;
  /** More attributes. */
  settings?: Texts;
  children?: ComponentChildren;
}

export function PageElement({ page, game, mode, layout, hostOptions, settings, children }: Props): VNode {
  const { theme, language } = page.state;
  // Each game gets an element of its own.
  const { key, register } = useMemo(() => {
    // In a frame the page saves nothing, so the element uses its own notices, and saves its own work if it has
    // `persist`.
    const where = page.isBare
      ? ({ is: 'frame' } as const)
      : ({ is: 'page', notices: page.notices, savedWork: page.myWork } as const);
    const host: PageHost = { ...where, openFile: (text) => page.openFile(text), ...hostOptions };
    const register = (element: HTMLElement | null): void => {
      if (element) pageElements.set(element, { game, host });
    };
    return { key: {}, register };
  }, [game]);
  return (
    <fairway-puzzle
      key={key}
      ref={register}
      kind={game.store.kind}
      mode={mode}
      theme={theme}
      lang={language.words.language}
      layout={layout}
      {...settings}
    >
      {children}
    </fairway-puzzle>
  );
}
