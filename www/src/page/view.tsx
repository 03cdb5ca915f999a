// The page around the element.

import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { send } from '../element/events';
import { PUZZLES } from '../puzzles';
import { ROUND, RoundScreen } from '../round';
import type { Host } from '../screens/context';
import { accentStyle } from '../screens/widget';
import { Button } from '../ui/controls';
import { useDoublePressGuard } from '../ui/double-press';
import { focusTab } from '../ui/focus-tab';
import { useObserved } from '../ui/hooks';
import { addressParameters, holeInAddress } from './address';
import { GolfLoader, type LoadGolf } from './golf-loader';
import { Header, Preferences } from './header';
import type { Page } from './page';
import { PageElement } from './page-element';

const ROUND_ACCENT = { accent: { light: '#0d6b5a', dark: '#63d6bd' } };

interface Props {
  page: Page;
  loadGolf: LoadGolf;
}

export function PageView({ page, loadGolf }: Props): VNode {
  const { kind, round, linkError, theme, language } = useObserved(page);
  const { words, puzzleWords } = language;
  const source = round ? undefined : PUZZLES[kind].solver?.source;
  const name = round ? words.page.round : puzzleWords[kind].name;
  useLayoutEffect(() => {
    document.documentElement.lang = words.language;
    document.documentElement.dataset.theme = theme;
    document.title = `${name} · Fairway`;
  }, [name, theme, language]);

  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (linkError && panel.current) send(panel.current, 'error', linkError);
  }, [linkError]);

  // On a phone, going to the round or back from it hides the header's button that was pressed. The focus then moves to
  // the panel, or it would be lost.
  const focused = document.querySelector<HTMLElement>('header :focus');
  useLayoutEffect(() => {
    if (focused && !focused.offsetParent) panel.current?.focus({ preventScroll: true });
  }, [round]);

  const guard = useDoublePressGuard();
  const asTabPanel = page.isBare ? {} : ({ role: 'tabpanel', 'aria-label': name, tabIndex: -1 } as const);
  return (
    <div {...guard} class="page accented" style={accentStyle(round ? ROUND_ACCENT : PUZZLES[kind])}>
      <Header page={page} />
      <main>
        {/* A frame whose link is damaged has no widget to say so in. */}
        {page.isBare && linkError && (
          <p class="banner" role="alert">
            {words.error(linkError)}
          </p>
        )}
        <div ref={panel} id="puzzle" {...asTabPanel}>
          {round ? (
            <RoundScreen
              page={page}
              code={round}
              showHole={(game, hostOptions) => (
                <PageElement
                  page={page}
                  game={game}
                  mode="challenge"
                  layout="board"
                  hostOptions={hostOptions.level ? { ...hostOptions, ...navigationOf(page) } : hostOptions}
                />
              )}
            />
          ) : (
            <Playground page={page} loadGolf={loadGolf} />
          )}
        </div>
      </main>
      {!page.isBare && (
        <footer>
          {source && (
            <p>
              {words.page.source} <a href={source.href}>{source.title}</a>
            </p>
          )}
          {!IS_SINGLE_FILE && <a href="article.html">{words.page.article}</a>}
          <Preferences page={page} />
        </footer>
      )}
    </div>
  );
}

function Playground({ page, loadGolf }: Props): VNode | undefined {
  const { game, mode, theme, language } = page.state;
  const hole = page.isBare && holeInAddress();
  if (hole) {
    const lang = language.words.language;
    return <fairway-puzzle {...hole} layout={page.frameLayout} theme={theme} lang={lang} home={location.pathname} />;
  }
  if (!game) return undefined;
  if (page.isBare) {
    const settings = addressParameters(['persist', 'caption']);
    return (
      <PageElement page={page} game={game} mode={mode} layout={page.frameLayout} settings={settings} hostOptions={{}} />
    );
  }
  const Golf: Host['Golf'] = (props) => <GolfLoader {...props} page={page} loadGolf={loadGolf} />;
  return (
    <PageElement
      page={page}
      game={game}
      mode={mode}
      layout="full"
      hostOptions={{ Golf, followedCues: page.followedCues, ...navigationOf(page) }}
    >
      <VisitBanner page={page} />
    </PageElement>
  );
}

/**
 * Opens the round or Golf from a widget. The button that was pressed is gone afterwards, so the focus moves to the tab.
 */
function navigationOf(page: Page): Pick<Host, 'openRound' | 'openGolf'> {
  const arrive = (tab: string): void => {
    scrollTo(0, 0);
    focusTab(tab);
  };
  return {
    openRound(code) {
      page.chooseRound(code, 'pushState');
      arrive(ROUND);
    },
    openGolf(kind) {
      page.openDraft(kind, true);
      arrive(kind);
    },
  };
}

/**
 * Says that the puzzle came by link or by file. The widget shows it above its fields, so that the board does not move.
 */
function VisitBanner({ page }: { page: Page }): VNode | null {
  const { kind, visit, mode, language } = page.state;
  if (!visit) return null;
  const words = language.words.page;
  let origin = words.visiting;
  if (mode === 'challenge') origin = words.challenged;
  else if (visit.isFromFile) origin = words.opened;
  // The button is gone afterwards, so the focus needs a new place.
  const leave = (action: () => void) => (): void => {
    action();
    document.getElementById(`tab-${kind}`)?.focus();
  };
  return (
    <div class="banner" slot="visit">
      <p>{visit.hasDraft ? `${origin} ${words.draftIsKept}` : origin}</p>
      {mode !== 'view' && visit.isChanged && (
        <Button onClick={leave(() => page.restartVisit())}>{words.restart}</Button>
      )}
      {mode !== 'challenge' && visit.hasDraft && (
        <Button onClick={leave(() => page.keepVisit())}>{words.keepVisit}</Button>
      )}
      <Button onClick={leave(() => page.endVisit())}>{visit.hasDraft ? words.endVisit : words.closeVisit}</Button>
    </div>
  );
}
