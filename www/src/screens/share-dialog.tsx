// A link to the puzzle, to the puzzle with my answer, or to a challenge.

import type { VNode } from 'preact';
import { useId, useMemo, useState } from 'preact/hooks';
import { attempt } from '../engine/errors';
import type { Kind } from '../engine/puzzle';
import { CODE_FILE_ENDING, codeFileText, codeOf } from '../store/codes';
import { viewpointTexts } from '../store/viewpoint';
import { Button } from '../ui/controls';
import { CopyBox } from '../ui/copy-box';
import { Dialog } from '../ui/dialog';
import { download } from '../ui/files';
import { homeOf, linkTo } from './addresses';
import type { ShareContext } from './context';
import { LinkedPicture } from './linked-picture';
import { LocalLinkWarning } from './local-link-warning';

/** Some programs cut addresses that are longer than this. */
const LONGEST_SAFE_LINK = 2000;
const CHOICES = ['puzzle', 'answer', 'challenge'] as const;
type Choice = (typeof CHOICES)[number];

export function ShareDialog<K extends Kind>({
  context,
  onClose,
}: {
  context: ShareContext<K>;
  onClose(): void;
}): VNode {
  const { puzzle, state, words, host } = context;
  const hasAnswer = state.doc.answer.trim() !== '';
  const [choice, setChoice] = useState((): Choice => {
    if (state.mode === 'challenge') return 'challenge';
    return state.screen === 'answer' && hasAnswer ? 'answer' : 'puzzle';
  });
  const isAvailable = { puzzle: state.mode !== 'challenge', answer: hasAnswer, challenge: true };
  const group = useId();
  const { value: code, error } = useMemo(
    () => attempt(() => codeOf(puzzle.kind, state.doc, choice === 'answer')),
    [state.doc, choice],
  );
  // Whatever is shared from a challenge is a challenge too, so that no link or file opens it solved.
  const isChallenge = choice === 'challenge' || state.mode === 'challenge';
  const home = homeOf(host);
  const withAnswer = choice === 'answer';
  const address = code && home && linkTo(home, code, isChallenge, withAnswer ? {} : viewpointTexts(state));
  const isLong = !!address && address.length > LONGEST_SAFE_LINK;

  return (
    <Dialog words={words} title={words.share.title} onClose={onClose}>
      <div class="choices" role="radiogroup" aria-label={words.share.what}>
        {CHOICES.map((each) => (
          <label key={each} class="switch">
            <input
              type="radio"
              name={group}
              checked={each === choice}
              disabled={!isAvailable[each]}
              onChange={() => setChoice(each)}
            />
            {words.share.choices[each]}
          </label>
        ))}
      </div>
      {address && <LocalLinkWarning home={home} words={words} />}
      {address && <CopyBox words={words} label={words.share.link} rows={2} text={address} />}
      {!home && <p class="hint">{words.share.noHome}</p>}
      <p class="error" role="status">
        {error && `${words.share.mendFirst} ${words.error(error)}`}
        {isLong && words.share.tooLong(address.length, LONGEST_SAFE_LINK)}
      </p>
      {code && (
        <Button onClick={() => download(puzzle.kind + CODE_FILE_ENDING, codeFileText(code, isChallenge))}>
          {words.share.saveFile}
        </Button>
      )}
      {address && <LinkedPicture {...context} address={address} withAnswer={withAnswer} isChallenge={isChallenge} />}
    </Dialog>
  );
}
