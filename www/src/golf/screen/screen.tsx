// The Golf screen: a program that runs here, or the pasted outputs of one that ran elsewhere.

import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { attempt } from '../../engine/errors';
import type { Kind } from '../../engine/puzzle';
import type { GolfProps } from '../../screens/context';
import { KEYS } from '../../storage/keys';
import { Button, IconButton, Select } from '../../ui/controls';
import { useObserved } from '../../ui/hooks';
import { NoticeArea } from '../../ui/notice-area';
import { lineOf, makeCases, readOwnCases } from '../cases';
import { isLanguage, LANGUAGES } from '../languages';
import { decodeProgram } from '../link';
import type { GolfParts } from '../parts';
import { Work } from '../work';
import type { Batch, GolfContext } from './context';
import type { GolfHost } from './host';
import { PastePanel } from './paste-panel';
import { ProgramPanel } from './program-panel';

let sheet: CSSStyleSheet | undefined;

type Props<K extends Kind> = GolfProps<K> & { page: GolfHost; parts: GolfParts };

export function GolfScreen<K extends Kind>({ page, parts, ...props }: Props<K>): VNode {
  const { kind } = props.context.puzzle;
  const work = useMemo(() => new Work(kind, page.storage.record(KEYS.golf(kind)), parts.starters[kind]), []);
  const stored = useObserved(work.record);
  const { program: link, language: words } = useObserved(page);
  const say = words.golf ?? parts.english;
  const linked = useMemo(() => link && decodeProgram(kind, link.code), [link?.code]);

  const { savedOutputs } = work;
  const labelOf = (index: number): string => say.savedOutputs + (savedOutputs.length > 1 ? ` ${index + 1}` : '');
  const choices: Record<string, string> = {
    ...Object.fromEntries(Object.entries(LANGUAGES).map(([language, { name }]) => [language, name])),
    other: say.otherLanguage,
    ...Object.fromEntries(savedOutputs.map((name, index) => [name, labelOf(index)])),
  };
  const wanted = stored.language ?? 'javascript';
  const choice = Object.hasOwn(choices, wanted) ? wanted : 'other';
  const theirs = link?.isChosen && typeof linked === 'object' ? linked : undefined;
  const language = theirs?.language ?? choice;
  const savedOnShow = !theirs && savedOutputs.includes(choice) ? choice : undefined;
  const batch = useBatch(kind, work, savedOnShow);
  const golf: GolfContext<K> = { ...props, kind, page, work, batch, say, parts };

  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => addStyle(root.current?.getRootNode(), parts.style), []);

  const picker = (
    <Select
      aria-label={say.language}
      options={choices}
      value={language}
      disabled={!!theirs}
      onChange={(language) => work.record.set({ language })}
    />
  );
  return (
    <div ref={root} class="golf">
      {link && (
        <div class="linked">
          {typeof linked === 'string' ? (
            <p class="error" role="alert">
              {say.badLink[linked]}
            </p>
          ) : (
            <div class="tabs" role="group" aria-label={say.whose}>
              <Button aria-pressed={!!theirs} onClick={() => page.chooseProgram(true)}>
                {say.theirs}
              </Button>
              <Button aria-pressed={!theirs} onClick={() => page.chooseProgram(false)}>
                {say.mine}
              </Button>
            </div>
          )}
          <IconButton icon="close" label={say.closeLink} onClick={() => page.closeProgram()} />
        </div>
      )}
      {isLanguage(language) ? (
        <ProgramPanel golf={golf} picker={picker} program={theirs ?? work.program(language)} isLinked={!!theirs} />
      ) : (
        <PastePanel golf={golf} picker={picker} />
      )}
      <NoticeArea notices={props.context.host.notices} words={props.context.words} />
    </div>
  );
}

/** `saved` names the saved outputs that are on show, if any are. */
function useBatch<K extends Kind>(kind: K, work: Work, saved: string | undefined): Batch<K> {
  const settings = work.settings(saved);
  const { seed, count } = settings;
  const generated = useMemo(() => attempt(() => makeCases(kind, seed, count, saved ? 1 : 2)), [seed, count, saved]);
  const own = useMemo(() => (saved ? undefined : readOwnCases(kind, settings.own)), [settings.own, saved]);
  const cases = useMemo(() => generated.value?.concat(own?.puzzles ?? []) ?? [], [generated, own]);
  const set: Batch<K>['set'] = (change) => work.changeSettings(change, saved);
  const addOwn: Batch<K>['addOwn'] = (puzzle) =>
    set({ own: `${settings.own.trimEnd()}\n${lineOf(kind, puzzle, 'challenge')}`.trimStart() });
  const replaceOutputs: Batch<K>['replaceOutputs'] = (outputs) =>
    work.replaceOutputs({ outputs, pastedFor: seed }, saved);
  return { settings, set, replaceOutputs, addOwn, generated, own, cases };
}

function addStyle(root: Node | undefined, style: string): void {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(style);
  }
  if (root instanceof ShadowRoot && !root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
}
