// The puzzles and the round as tabs, and the settings.

import type { VNode } from 'preact';
import { PUZZLES } from '../puzzles';
import { ROUND } from '../round';
import { Button, Select } from '../ui/controls';
import { ICONS, Icon } from '../ui/icons';
import { LANGUAGE_NAMES } from '../words/words';
import type { Page } from './page';
import { TAB_KINDS, tabKind } from './tabs';

const TABS = [...TAB_KINDS, ROUND] as const;
type Tab = (typeof TABS)[number];

export function Header({ page }: { page: Page }): VNode {
  const { kind, round, language } = page.state;
  const { words, puzzleWords } = language;
  const chosen = round ? ROUND : kind;
  const choose = (tab: Tab): void => {
    // The round's code replaces a link's in the address, so a new history entry lets Back return to that link.
    const leavesLink = page.state.visit && !round;
    if (tab === ROUND) page.chooseRound(ROUND, leavesLink ? 'pushState' : 'replaceState');
    else page.chooseKind(tab);
  };
  const moveByKey = (event: KeyboardEvent): void => {
    const at = TABS.indexOf(chosen);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : TABS.at(to % TABS.length);
    // With Alt, the arrows are the browser's Back and Forward.
    if (!tab || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    choose(tab);
    document.getElementById(`tab-${tab}`)?.focus();
  };
  return (
    // A frame keeps its heading for screen readers alone.
    <header class={page.isBare ? 'visually-hidden' : round && 'on-round'}>
      <h1>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path class="flag" d="m10 3 9 4-9 4Z" />
          <path d="M10 3v16M4 20c3-2 11-2 15 0" />
        </svg>
        <span>Fairway</span>
      </h1>
      {!page.isBare && <p class="tagline">{words.page.tagline}</p>}
      {!page.isBare && (
        <Button class="to-puzzles" onClick={() => page.chooseKind(tabKind(kind))}>
          <Icon outline={ICONS.left} />
          {words.page.toPuzzles}
        </Button>
      )}
      {!page.isBare && (
        <div role="tablist" aria-label={words.page.puzzles} onKeyDown={moveByKey}>
          {TABS.map((tab) => (
            <Button
              key={tab}
              id={`tab-${tab}`}
              role="tab"
              aria-controls="puzzle"
              aria-selected={tab === chosen}
              tabIndex={tab === (round ? ROUND : tabKind(kind)) ? 0 : -1}
              onClick={() => choose(tab)}
            >
              <Icon outline={tab === ROUND ? ICONS.calendar : PUZZLES[tab].icon} />
              {tab === ROUND ? words.page.round : puzzleWords[tab].name}
            </Button>
          ))}
        </div>
      )}
    </header>
  );
}

export function Preferences({ page }: { page: Page }): VNode {
  const { theme, language } = page.state;
  const { words } = language;
  return (
    <div class="preferences">
      <Select
        aria-label={words.page.language}
        options={LANGUAGE_NAMES}
        value={words.language}
        onChange={(tag) => page.choose('lang', tag)}
      />
      <Select
        aria-label={words.page.theme}
        options={words.page.themes}
        value={theme in words.page.themes ? theme : 'auto'}
        onChange={(name) => page.choose('theme', name)}
      />
    </div>
  );
}
