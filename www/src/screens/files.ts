// Files that are opened or dropped, as edits.

import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Field } from '#wasm';
import { attempt, type ErrorReport, reportOf } from '../engine/errors';
import { type Kind, type WasmPuzzle, withDocument } from '../engine/puzzle';
import { CODE_FILE_ENDING } from '../store/codes';
import { blankDoc } from '../store/model';
import type { Store } from '../store/store';
import { asCodeFile } from '../store/text-file';
import { chooseFile, dropHandlers, readText, withLineFeeds } from '../ui/files';
import { useLatest } from '../ui/hooks';
import type { MenuItem } from '../ui/menu';
import type { Context, OpenFile } from './context';

type FileContext<K extends Kind> = Pick<Context<K>, 'store' | 'host' | 'words' | 'notify'>;

/** A file that holds the text of one field, and not a whole puzzle. */
export interface FieldFile {
  /** Its text, with every line end made a line feed. */
  text: string;
  /** Its text, with the line ends that it came with. */
  original: string;
  field: string;
  /** Tells the person why it was not opened. With `anyway`, the notice has a button that opens it after all. */
  refuse(why: string, anyway?: () => void): void;
}

export function useOpenFile<K extends Kind>(
  context: FileContext<K>,
  take = (file: FieldFile): void => takeIntoField(context, file),
): OpenFile {
  const { store, host, words, notify } = context;
  const latestFile = useRef<File>(undefined);

  const open = async (file: File, askedField?: string): Promise<void> => {
    const { screen, mode } = store.state;
    const field = askedField ?? (screen === 'solve' ? store.model.mainField : 'answer');
    const refuse: FieldFile['refuse'] = (why, anyway) =>
      notify({
        say: () => words.files.notOpened(file.name, why),
        isError: true,
        action: anyway && { label: () => words.files.openAnyway, go: anyway },
      });
    // A locked puzzle in someone's article cannot be replaced. Our own page can always open another beside it.
    const mayOpenPuzzle = mode === 'play' || host.is === 'page';
    const isCode = mayOpenPuzzle && file.name.toLowerCase().endsWith(CODE_FILE_ENDING);
    latestFile.current = file;
    if (file.type.startsWith('image/')) return refuse(words.files.isPicture);
    try {
      if (await host.savedWork?.openFile(file)) return;
      const original = await readText(file, isCode ? 'code' : (field as Field));
      const text = withLineFeeds(original);
      // A large file that is still being read must not land on top of a later one.
      if (latestFile.current !== file) return;
      host.notices.closeTransient();
      let codeFile: string | undefined;
      if (isCode) codeFile = text;
      else if (mayOpenPuzzle) codeFile = asCodeFile(text);
      if (codeFile !== undefined) host.openFile(codeFile);
      else take({ text, original, field, refuse });
    } catch (thrown) {
      refuse(words.error(reportOf(thrown)));
    }
  };
  return (file, field) => void open(file, field);
}

/** The field keeps its text unless the file's can be read in its place. */
function takeIntoField<K extends Kind>({ store, words }: FileContext<K>, { text, field, refuse }: FieldFile): void {
  const { mode } = store.state;
  const isLocked = mode === 'view' || (mode === 'challenge' && field !== 'answer');
  const put = (): void => store.replace({ [field]: text });
  const { clean, error } = readAlone(store, field, text);
  if (isLocked) refuse(words.files.isLocked);
  else if (error) refuse(words.error(error), put);
  else if (clean === readAlone(store, field, '').clean) refuse(words.files.holdsNothing, put);
  else put();
}

/** A field's text in clean form, or its error. It is read apart from any field that has an error of its own. */
function readAlone<K extends Kind>(
  { kind, model, state }: Store<K>,
  field: string,
  text: string,
): { clean?: string | undefined; error?: ErrorReport | undefined } {
  const print = (opened: WasmPuzzle<K>): string | undefined =>
    field === 'answer' ? opened.printAnswer(opened.readAnswer(text)) : opened.print()[field];
  const doc = field === 'answer' && state.solved ? state.doc : blankDoc(model);
  const { value, error } = attempt(() => withDocument(kind, { ...doc, [field]: text }, print));
  return { clean: value, error };
}

/** The menu's items for kept work and for opening a file. `near` is any element of the widget. */
export function fileItems<K extends Kind>(
  { state, host, words }: Context<K>,
  near: RefObject<Element | null>,
  open: OpenFile,
): MenuItem[] {
  const mayOpen = state.mode === 'play' || host.is === 'page' || !!host.savedWork;
  const opener = { label: words.openFile, action: () => near.current && chooseFile(near.current, open) };
  return [...(host.savedWork?.menuItems(words) ?? []), ...(mayOpen ? [opener] : [])];
}

/** On our own page a file may be dropped anywhere. */
export function useDropsOnPage(open: ((file: File) => void) | undefined): void {
  const latest = useLatest(open);
  useLayoutEffect(() => {
    if (!open) return undefined;
    const life = new AbortController();
    const drops = dropHandlers((file) => latest.current?.(file));
    document.addEventListener('dragover', drops.onDragOver, { signal: life.signal });
    document.addEventListener('drop', drops.onDrop, { signal: life.signal });
    return () => life.abort();
  }, [!open]);
}
