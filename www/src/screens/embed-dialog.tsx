// The snippets for someone's site, over a live preview.

import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { attempt } from '../engine/errors';
import type { Kind, Texts } from '../engine/puzzle';
import { codeOf } from '../store/codes';
import { pick } from '../store/doc';
import { viewpointTexts } from '../store/viewpoint';
import { Labelled, LabelledSelect } from '../ui/controls';
import { CopyBox } from '../ui/copy-box';
import { Dialog } from '../ui/dialog';
import { homeOf, siteAddress } from './addresses';
import { type Context, type Layout, layoutIn } from './context';
import { Preview } from './embed-preview';
import { LocalLinkWarning } from './local-link-warning';
import { frameSnippet, scriptSnippet } from './snippets';

export function EmbedDialog<K extends Kind>({ context, onClose }: { context: Context<K>; onClose(): void }): VNode {
  const { puzzle, state, host, words, puzzleWords } = context;
  const [what, setWhat] = useState('this');
  // Any other mode would show a challenge solved.
  const isChallenge = state.mode === 'challenge' || what === 'daily';
  const [chosenMode, setMode] = useState('play');
  const [layout, setLayout] = useState<Layout>('board');
  const isFigure = layout === 'figure';
  let mode = chosenMode;
  if (isChallenge) mode = 'challenge';
  else if (isFigure) mode = 'view';
  const [caption, setCaption] = useState('');
  const [theme, setTheme] = useState('auto');
  const withAnswer = state.screen === 'answer' && mode !== 'challenge' && state.doc.answer.trim() !== '';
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
  const viewpoint = withAnswer || mode === 'challenge' ? {} : viewpointTexts(state);
  const settings = { mode, ...viewpoint, ...(isFigure && caption.trim() && { caption }), theme, lang: words.language };
  const daily = { kind: puzzle.kind, date: 'today', ...(!isFigure && { persist: 'daily' }) };
  const thisPuzzle: Texts = host.hole ? { kind: puzzle.kind, ...host.hole } : { code };
  // Only a challenge is saved. Where the puzzle can be edited, a reader who comes back should find the author's.
  const fixed = mode === 'challenge' && !isFigure ? { ...thisPuzzle, persist: 'challenge' } : thisPuzzle;
  const source: Texts = what === 'daily' ? daily : fixed;
  // The preview saves nothing, and shows a sample so as not to spoil today's round.
  const previewSource = what === 'daily' ? { kind: puzzle.kind, level: '3', seed: '1' } : thisPuzzle;
  const embedding = {
    folder,
    title: `Fairway: ${puzzleWords.name}`,
    heights: puzzle.board.embedHeights,
    layout,
    source,
    settings,
  };
  return (
    <Dialog words={words} title={words.embed.title} isWide onClose={onClose}>
      <div class="row">
        <LabelledSelect label={words.embed.what} options={words.embed.choices} value={what} onChange={setWhat} />
        <LabelledSelect
          label={words.embed.layout}
          options={puzzle.solver ? words.embed.layouts : pick(words.embed.layouts, ['board', 'figure'])}
          value={layout}
          onChange={(name) => setLayout(layoutIn(name))}
        />
        <LabelledSelect
          label={words.embed.mode}
          options={words.embed.modes}
          value={mode}
          onChange={setMode}
          disabled={isChallenge || isFigure}
        />
        <LabelledSelect label={words.page.theme} options={words.page.themes} value={theme} onChange={setTheme} />
        {isFigure && (
          <Labelled label={words.embed.caption}>
            {(id) => (
              <input id={id} type="text" value={caption} onInput={(event) => setCaption(event.currentTarget.value)} />
            )}
          </Labelled>
        )}
      </div>
      <LocalLinkWarning home={homeOf(host)} words={words} />
      <div class="pair">
        <CopyBox words={words} label={words.embed.script} rows={4} text={scriptSnippet(embedding)} />
        <CopyBox words={words} label={words.embed.frame} rows={4} text={frameSnippet(embedding)} />
      </div>
      {layout === 'full' && <p class="hint">{words.embed.frameIsBoard}</p>}
      {theme === 'auto' && <p class="hint">{words.embed.frameIsLight}</p>}
      {'persist' in source && <p class="hint">{words.embed.frameMayNotSave}</p>}
      {isPlaceholder && <p class="hint">{words.embed.hostFirst}</p>}
      <Preview
        label={what === 'daily' ? words.embed.samplePreview : words.embed.preview}
        attributes={{ ...previewSource, layout, ...settings }}
      />
    </Dialog>
  );
}
