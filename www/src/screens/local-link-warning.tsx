import type { VNode } from 'preact';
import type { Words } from '../words/words';
import { isLocal } from './addresses';

/** Says so if links to `home` will open on no other computer, and how to publish. */
export function LocalLinkWarning({ home, words }: { home: URL | undefined; words: Words }): VNode | null {
  if (!home || !isLocal(home)) return null;
  return (
    <p class="local-link-warning">
      <b>{words.share.onlyHere}</b> {words.share.howToPublish}
    </p>
  );
}
