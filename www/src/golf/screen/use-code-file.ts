// A file that is opened or dropped, as code.

import { useState } from 'preact/hooks';
import type { Kind } from '../../engine/puzzle';
import { useDropsOnPage, useFiles } from '../../screens/files';
import type { GolfContext } from './context';
import { withoutWindowsLineEnds } from './editor';

/** What a decoder leaves in place of bytes that are not in its encoding. */
const UNDECODED = '\uFFFD';

/** `error` says why the last file did not open, until the `code` changes. */
export function useCodeFile<K extends Kind>(
  { say, context }: GolfContext<K>,
  code: string,
  take: (code: string) => void,
): { open(file: File): void; error: string | undefined } {
  const [refused, setRefused] = useState<{ error: string; code: string }>();
  const files = useFiles(context, (_, __, original) => {
    const line = original.split('\n').findIndex((each) => each.includes(UNDECODED)) + 1;
    setRefused(line ? { error: say.notUtf8(line), code } : undefined);
    if (line) context.announce(say.notUtf8(line));
    else take(withoutWindowsLineEnds(original));
  });
  useDropsOnPage(files.open);
  const failure = files.failed && context.words.error(files.failed.error);
  return { open: files.open, error: failure ?? (refused?.code === code ? refused.error : undefined) };
}
