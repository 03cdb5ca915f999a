// The snippets for someone's site, over a live preview.

import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { attempt } from '../engine/errors';
import type { Kind } from '../engine/puzzle';
import { codeOf } from '../store/codes';
import { LabelledSelect } from '../ui/controls';
import { CopyBox } from '../ui/copy-box';
import { Dialog } from '../ui/dialog';
import { siteAddress } from './addresses';
import { type Context, type Layout, layoutIn } from './context';
import { Preview } from './embed-preview';
import { frameSnippet, scriptSnippet } from './snippets';

export function EmbedDialog<K extends Kind>({ context, onClose }: { context: Context<K>; onClose(): void }): VNode {
  const { puzzle, state, host, words, own } = context;
  const [what, setWhat] = useState(host.isRound ? 'daily' : 'this');
  // Any other mode would show a challenge solved.
  const isChallenge = state.mode === 'challenge' || what === 'daily';
  const [chosenMode, setMode] = useState('play');
  const mode = isChallenge ? 'challenge' : chosenMode;
  const [layout, setLayout] = useState<Layout>('board');
  const [theme, setTheme] = useState('auto');
  const withAnswer = state.screen === 'answer' && mode !== 'challenge';
  const { value: code, error } = useMemo(
    () => attempt(() => codeOf(puzzle.kind, state.doc, withAnswer)),
    [state.doc, withAnswer],
  );
  if (error) {
    return (
      <Dialog words={words} title={words.embed.title} onClose={onClose}>
        <p class="error">{`${words.share.mendFirst} ${words.error(error)}`}</p>
      </Dialog>
    );
  }

  const { folder, isPlaceholder } = siteAddress();
  const settings = { mode, theme, lang: words.language };
  const daily = { kind: puzzle.kind, date: 'today', persist: 'daily' };
  // Where the puzzle can be edited, a reader who comes back should find the author's.
  const fixed = mode === 'challenge' ? { code, persist: 'challenge' } : { code };
  // The preview keeps nothing, and must not spoil today's round.
  const [source, shown] = what === 'daily' ? [daily, { kind: puzzle.kind, level: '3', seed: '1' }] : [fixed, { code }];
  const embedding = { folder, title: `Fairway: ${own.name}`, heights: puzzle.board.embedHeights, source, settings };
  return (
    <Dialog words={words} title={words.embed.title} isWide onClose={onClose}>
      <div class="row">
        <LabelledSelect label={words.embed.what} options={words.embed.whats} value={what} onChange={setWhat} />
        <LabelledSelect
          label={words.embed.layout}
          options={words.embed.layouts}
          value={layout}
          onChange={(name) => setLayout(layoutIn(name))}
        />
        <LabelledSelect
          label={words.embed.mode}
          options={words.embed.modes}
          value={mode}
          disabled={isChallenge}
          onChange={setMode}
        />
        <LabelledSelect label={words.page.theme} options={words.page.themes} value={theme} onChange={setTheme} />
      </div>
      <div class="pair">
        <CopyBox words={words} label={words.embed.script} rows={4} text={scriptSnippet(embedding, layout)} />
        <CopyBox words={words} label={words.embed.frame} rows={4} text={frameSnippet(embedding)} />
      </div>
      {layout === 'full' && <p class="hint">{words.embed.frameIsBoard}</p>}
      {mode === 'challenge' && <p class="hint">{words.embed.frameMayNotSave}</p>}
      {isPlaceholder && <p class="hint">{words.embed.hostFirst}</p>}
      <Preview label={words.embed.preview} attributes={{ ...shown, layout, ...settings }} />
    </Dialog>
  );
}
