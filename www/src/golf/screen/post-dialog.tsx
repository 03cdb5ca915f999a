import type { VNode } from 'preact';
import type { Kind } from '../../engine/puzzle';
import { homeOf, linkTo } from '../../screens/addresses';
import { LocalLinkWarning } from '../../screens/local-link-warning';
import { CopyBox } from '../../ui/copy-box';
import { Dialog } from '../../ui/dialog';
import type { Callee } from '../call';
import { encodeProgram } from '../link';
import { postOf } from '../post';
import type { Program } from '../program';
import type { GolfContext } from './context';

interface Props<K extends Kind> {
  golf: GolfContext<K>;
  program: Program;
  /** The function that its run found. */
  callee: Callee | undefined;
  hasPassed: boolean;
  onClose(): void;
}

/** The program as Markdown for Stack Exchange, and its link alone. */
export function PostDialog<K extends Kind>({
  golf: { kind, say, context },
  program,
  callee,
  hasPassed,
  onClose,
}: Props<K>): VNode {
  const { words, host } = context;
  const home = homeOf(host);
  // A path on this computer is of no use in a post, and is nobody's business.
  const link = home && home.protocol !== 'file:' ? linkTo(home, encodeProgram(kind, program), false) : undefined;
  return (
    <Dialog words={words} title={say.post.title} onClose={onClose}>
      {!hasPassed && <p class="error">{say.post.notPassed}</p>}
      <LocalLinkWarning home={home} words={words} />
      <CopyBox
        words={words}
        label={say.post.markdown}
        rows={10}
        text={postOf(kind, program, callee, link)}
        copiesAtOnce
      />
      {link ? (
        <CopyBox words={words} label={words.share.link} rows={2} text={link} />
      ) : (
        <p class="hint">{say.post.noLink}</p>
      )}
    </Dialog>
  );
}
