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
  /** What the page offers besides opening files. It is read once for each game. */
  offers: Partial<Host>;
  /** More attributes. */
  settings?: Texts;
  children?: ComponentChildren;
}

export function PageElement({ page, game, mode, layout, offers, settings, children }: Props): VNode {
  const { theme, language } = page.state;
  // Each game gets an element of its own.
  const { key, tie } = useMemo(() => {
    // A frame keeps nothing of its own, so there the element does, if it has `persist`.
    const where = page.isBare
      ? ({ is: 'frame' } as const)
      : ({ is: 'page', notices: page.notices, keeper: page.myWork } as const);
    const host: PageHost = { ...where, openFile: (text) => page.openFile(text), ...offers };
    return { key: {}, tie: (made: HTMLElement | null) => void (made && pageElements.set(made, { game, host })) };
  }, [game]);
  return (
    <fairway-puzzle
      key={key}
      ref={tie}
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
