// The page around the element.

import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { send } from '../element/events';
import { PUZZLES } from '../puzzles';
import { ROUND, RoundScreen } from '../round';
import type { Host } from '../screens/context';
import { accentStyle } from '../screens/widget';
import { Button } from '../ui/controls';
import { useObserved } from '../ui/hooks';
import { holeInAddress } from './address';
import { GolfLoader, type LoadEditor } from './golf-loader';
import { Header, Preferences } from './header';
import type { Page } from './page';
import { PageElement } from './page-element';

const ROUND_ACCENT = { accent: { light: '#0d6b5a', dark: '#63d6bd' } };

interface Props {
  page: Page;
  loadEditor: LoadEditor;
}

export function PageView({ page, loadEditor }: Props): VNode {
  const { kind, round, linkError, theme, language, isLanguageMissing, isNotSaving } = useObserved(page);
  const { words, own } = language;
  const source = round ? undefined : PUZZLES[kind].solver?.source;
  const name = round ? words.page.round : own[kind].name;
  useLayoutEffect(() => {
    Object.assign(document.documentElement, { lang: words.language }).dataset.theme = theme ?? '';
    document.title = `${name} · Fairway`;
  }, [name, theme, language]);

  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (linkError && panel.current) send(panel.current, 'error', linkError);
  }, [linkError]);

  const asTabPanel = page.isBare
    ? {}
    : ({ role: 'tabpanel', 'aria-labelledby': `tab-${round ? ROUND : kind}` } as const);
  return (
    <div class="page accented" style={accentStyle(round ? ROUND_ACCENT : PUZZLES[kind])}>
      <Header page={page} />
      <main>
        <div class="banner" role="alert">
          {linkError && <p>{words.error(linkError) + (page.isBare ? '' : ` ${words.page.ownWork}`)}</p>}
          {isLanguageMissing && <p>{words.page.noLanguage}</p>}
        </div>
        <div ref={panel} id="puzzle" {...asTabPanel}>
          {round ? (
            <RoundScreen
              page={page}
              code={round}
              showHole={(game, offers) => (
                <PageElement page={page} game={game} mode="challenge" layout="board" offers={offers} />
              )}
            />
          ) : (
            <Playground page={page} loadEditor={loadEditor} />
          )}
        </div>
        {/* Under the board, so that nothing moves beneath the pointer. */}
        <div class="banner unsaved" role="status">
          {isNotSaving && words.page.cannotSave}
        </div>
      </main>
      {!page.isBare && (
        <footer>
          {source && (
            <p>
              {words.page.source} <a href={source.href}>{source.title}</a>
            </p>
          )}
          <Preferences page={page} />
        </footer>
      )}
    </div>
  );
}

function Playground({ page, loadEditor }: Props): VNode | undefined {
  const { game, mode, theme, language } = page.state;
  const hole = page.isBare && holeInAddress();
  if (hole) {
    const [lang, home] = [language.words.language, location.pathname];
    return <fairway-puzzle {...hole} mode={mode} layout={page.frameLayout} theme={theme} lang={lang} home={home} />;
  }
  if (!game) return undefined;
  if (page.isBare) return <PageElement page={page} game={game} mode={mode} layout={page.frameLayout} offers={{}} />;
  const Golf: Host['Golf'] = (props) => <GolfLoader {...props} page={page} loadEditor={loadEditor} />;
  return (
    <PageElement page={page} game={game} mode={mode} layout="full" offers={{ Golf }}>
      <VisitBanner page={page} />
    </PageElement>
  );
}

/** The widget shows it first among its fields, so that the board keeps its place. */
function VisitBanner({ page }: { page: Page }): VNode | null {
  const { kind, visit, mode, language } = page.state;
  if (!visit) return null;
  const words = language.words.page;
  const origin = mode === 'challenge' ? words.challenged : visit.isFromFile ? words.opened : words.visiting;
  // The button is gone afterwards, so the focus needs a new place.
  const leave = (action: () => void) => (): void => {
    action();
    document.getElementById(`tab-${kind}`)?.focus();
  };
  return (
    <div class="banner" slot="notice">
      <p>{visit.wasResumed ? `${origin} ${words.resumed}` : origin}</p>
      {mode !== 'view' && (
        <Button isUnavailable={!visit.isChanged} onClick={() => page.restartVisit()}>
          {words.restart}
        </Button>
      )}
      {mode !== 'challenge' && <Button onClick={leave(() => page.keepVisit())}>{words.keepVisit}</Button>}
      <Button onClick={leave(() => page.endVisit())}>{words.endVisit}</Button>
    </div>
  );
}
