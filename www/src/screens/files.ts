// Files that are opened or dropped, as edits.

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Field } from '#wasm';
import { reportOf } from '../engine/errors';
import type { Kind } from '../engine/puzzle';
import { CODE_FILE_ENDING } from '../store/codes';
import { asCodeFile } from '../store/text-file';
import { dropHandlers, readText, withLineFeeds } from '../ui/files';
import { useLatest } from '../ui/hooks';
import type { Context, Files } from './context';

/**
 * A file that holds no whole puzzle goes to `take`, which by default puts it in the document. Its `text` has line feeds
 * for line ends, and the `original` those of the file.
 */
export function useFiles<K extends Kind>(
  context: Pick<Context<K>, 'store' | 'state' | 'host' | 'words' | 'announce'>,
  take = (text: string, field: string, _original: string): void => context.store.edit({ [field]: text }),
): Files {
  const { store, state, host, words, announce } = context;
  const [failure, setFailure] = useState<Files['failed'] & { revision: number }>();
  const latest = useRef<File>(undefined);

  const open = async (file: File, field?: string): Promise<void> => {
    const { screen, mode } = store.state;
    const name = field ?? (screen === 'solve' ? store.model.mainField : 'answer');
    // Someone's article keeps a locked puzzle, but on our page a file opens beside it.
    const mayOpenPuzzle = mode === 'play' || host.is === 'page';
    const isCode = mayOpenPuzzle && file.name.toLowerCase().endsWith(CODE_FILE_ENDING);
    latest.current = file;
    try {
      const original = await readText(file, isCode ? 'code' : (name as Field));
      const text = withLineFeeds(original);
      // A large file that is still being read must not land on top of a later one.
      if (latest.current !== file) return;
      setFailure(undefined);
      const puzzle = isCode ? text : mayOpenPuzzle ? asCodeFile(text) : undefined;
      if (puzzle !== undefined) host.openFile(puzzle);
      else take(text, name, original);
    } catch (thrown) {
      // A place in the file is no place in the field's text.
      const error = { ...reportOf(thrown), start: undefined };
      setFailure({ field: name, error, revision: store.state.revision });
      announce(words.error(error));
    }
  };
  return {
    open: (file, field) => void open(file, field),
    failed: failure?.revision === state.revision ? failure : undefined,
  };
}

/** On our own page a file may be dropped anywhere. */
export function useDropsOnPage(open: ((file: File) => void) | undefined): void {
  const latest = useLatest(open);
  useLayoutEffect(() => {
    if (!open) return undefined;
    const [life, drops] = [new AbortController(), dropHandlers((file) => latest.current?.(file))];
    document.addEventListener('dragover', drops.onDragOver, life);
    document.addEventListener('drop', drops.onDrop, life);
    return () => life.abort();
  }, [!open]);
}
