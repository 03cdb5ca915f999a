// The Golf screen: a program that runs here, or the pasted outputs of one that ran elsewhere.

import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { attempt } from '../../engine/errors';
import type { Kind } from '../../engine/puzzle';
import type { Context, GolfProps } from '../../screens/context';
import { BATCH_FIELDS, pick } from '../../store/doc';
import { Button, IconButton, Select } from '../../ui/controls';
import { useObserved } from '../../ui/hooks';
import { lineOf, makeCases, readOwnCases } from '../cases';
import { isLanguage, LANGUAGES } from '../languages';
import { decodeProgram } from '../link';
import { Work } from '../work';
import type { Batch, GolfContext } from './context';
import { english } from './english';
import type { GolfHost } from './host';
import { PastePanel } from './paste-panel';
import { ProgramPanel } from './program-panel';
import { ukrainian } from './ukrainian';

let sheet: CSSStyleSheet | undefined;

export function GolfScreen<K extends Kind>({ page, ...props }: GolfProps<K> & { page: GolfHost }): VNode {
  const { puzzle, state, words } = props.context;
  const { kind } = puzzle;
  const say = words.language === 'uk' ? ukrainian : english;
  const work = useMemo(() => new Work(kind, page.record(`fairway.golf.${kind}`), state.doc), []);
  const saved = useObserved(work.fields);
  const { program: link } = useObserved(page);
  const linked = useMemo(() => link && decodeProgram(kind, link.code), [link?.code]);

  const hasEarlier = !!state.doc.outputs?.trim();
  const choices: Record<string, string> = {
    ...Object.fromEntries(Object.entries(LANGUAGES).map(([language, { name }]) => [language, name])),
    other: say.otherLanguage,
    ...(hasEarlier && { earlier: say.earlierOutputs }),
  };
  const wanted = saved.language ?? (hasEarlier ? 'earlier' : 'javascript');
  const choice = Object.hasOwn(choices, wanted) ? wanted : 'other';
  const theirs = link?.isChosen && typeof linked === 'object' ? linked : undefined;
  const batch = useBatch(props.context, work, !theirs && choice === 'earlier');
  const golf: GolfContext<K> = { ...props, kind, page, work, batch, say };

  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => addStyle(root.current?.getRootNode()), []);

  const picker = (
    <Select
      aria-label={say.language}
      options={choices}
      value={theirs?.language ?? choice}
      disabled={!!theirs}
      onChange={(language) => work.fields.set({ language })}
    />
  );
  const language = theirs?.language ?? choice;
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
    </div>
  );
}

/** Outputs that an earlier release saved stay in the puzzle's document, with the cases that they answer. */
function useBatch<K extends Kind>(
  { puzzle: { kind }, store, state }: Context<K>,
  work: Work,
  isEarlier: boolean,
): Batch<K> {
  const settings = { ...work.settings, ...(isEarlier && pick(state.doc, Object.keys(BATCH_FIELDS))) };
  const { seed, count } = settings;
  const generated = useMemo(
    () => attempt(() => makeCases(kind, seed, count, isEarlier ? 1 : 2)),
    [seed, count, isEarlier],
  );
  const own = useMemo(() => (isEarlier ? undefined : readOwnCases(kind, settings.own)), [settings.own, isEarlier]);
  const cases = useMemo(() => generated.value?.concat(own?.puzzles ?? []) ?? [], [generated, own]);
  const set: Batch<K>['set'] = (change) => (isEarlier ? store.edit(change) : work.fields.set(change));
  const addOwn: Batch<K>['addOwn'] = (puzzle) =>
    set({ own: `${settings.own.trimEnd()}\n${lineOf(kind, puzzle, 'challenge')}`.trimStart() });
  return { settings, set, addOwn, generated, own, cases };
}

function addStyle(root: Node | undefined): void {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(GOLF_CSS);
  }
  if (root instanceof ShadowRoot && !root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
}
