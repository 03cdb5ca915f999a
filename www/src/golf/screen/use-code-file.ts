// A file that is opened or dropped, as code.

import type { Kind } from '../../engine/puzzle';
import type { OpenFile } from '../../screens/context';
import { useDropsOnPage, useOpenFile } from '../../screens/files';
import type { GolfContext } from './context';
import { withoutWindowsLineEnds } from './editor';

/** What a decoder leaves in place of bytes that are not in its encoding. */
const UNDECODED = '\uFFFD';

export function useCodeFile<K extends Kind>({ say, context }: GolfContext<K>, take: (code: string) => void): OpenFile {
  const open = useOpenFile(context, ({ original, refuse }) => {
    const line = original.split('\n').findIndex((each) => each.includes(UNDECODED)) + 1;
    if (line) refuse(say.notUtf8(line));
    else take(withoutWindowsLineEnds(original));
  });
  useDropsOnPage(open);
  return open;
}
