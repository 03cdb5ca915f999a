// CodeMirror, showing the text that it is given.

import { insertNewlineKeepIndent } from '@codemirror/commands';
import { bracketMatching, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { javascript } from '@codemirror/legacy-modes/mode/javascript';
import { python } from '@codemirror/legacy-modes/mode/python';
import { ruby } from '@codemirror/legacy-modes/mode/ruby';
import { Compartment, EditorState, type Extension, type Text } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, highlightSpecialChars, keymap } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useLatest } from '../../ui/hooks';
import { type EditorProps, type Place, withoutWindowsLineEnds } from './editor';

const MODES = { javascript, python, ruby };
const crashMark = new Compartment();

/** Give it a `key` that changes with its language and its lock. */
export function CodeMirror(props: EditorProps): VNode {
  const { label, code, crash, isLocked } = props;
  const [parent, view, latest] = [useRef<HTMLDivElement>(null), useRef<EditorView>(undefined), useLatest(props)];

  useLayoutEffect(() => {
    const editor: EditorView = new EditorView({
      parent: parent.current ?? undefined,
      state: EditorState.create({ doc: code, extensions: extensions(props) }),
      dispatchTransactions(transactions) {
        editor.update(transactions);
        const text = transactions.some(({ docChanged }) => docChanged) ? editor.state.doc.toString() : undefined;
        if (text !== undefined && text !== latest.current.code) latest.current.onEdit(text);
      },
    });
    view.current = editor;
    return () => editor.destroy();
  }, []);

  useLayoutEffect(() => view.current?.contentDOM.setAttribute('aria-label', label), [label]);
  useLayoutEffect(() => view.current && show(view.current, code), [code]);
  useLayoutEffect(() => {
    const { current: editor } = view;
    editor?.dispatch({ effects: crashMark.reconfigure(crash ? underline(editor.state.doc, crash) : []) });
  }, [crash?.line, crash?.column]);

  return <div ref={parent} class={isLocked ? 'editor locked' : 'editor'} />;
}

/** Takes a text from elsewhere, such as Undo or another tab, and leaves the cursor where it differs. */
function show(editor: EditorView, code: string): void {
  const before = editor.state.doc.toString();
  if (before === code) return;
  const shorter = Math.min(before.length, code.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === code[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === code.at(-1 - tail)) tail++;
  const insert = editor.state.toText(code.slice(head, code.length - tail));
  editor.dispatch({
    changes: { from: head, to: before.length - tail, insert },
    selection: { anchor: head + insert.length },
  });
}

/** Two characters from the column, or else the whole line. */
function underline(doc: Text, { line, column }: Place): Extension {
  // To underline all of a program would show nothing.
  if (!column && doc.lines === 1) return [];
  const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  const start = column ? Math.max(from, Math.min(from + column - 1, to - 1)) : from;
  const end = column ? Math.min(start + 2, to) : to;
  return start < end
    ? EditorView.decorations.of(Decoration.set(Decoration.mark({ class: 'crash' }).range(start, end)))
    : [];
}

function typeTab(editor: EditorView): boolean {
  if (editor.state.readOnly) return false;
  editor.dispatch(editor.state.replaceSelection('\t'), { scrollIntoView: true, userEvent: 'input' });
  return true;
}

/** The next Tab then goes on to the next control. */
function leave(editor: EditorView): boolean {
  editor.contentDOM.blur();
  return true;
}

/** A browser would wrap a line after the hyphen of `->`. */
function unbrokenArrows(doc: Text): DecorationSet {
  const mark = Decoration.mark({ class: 'unbroken' });
  return Decoration.set([...doc.toString().matchAll(/->/g)].map(({ index }) => mark.range(index, index + 2)));
}

/** Nothing is closed or indented unasked, since every byte counts. The browser's own keys move the cursor. */
function extensions({ language, hintId, isLocked }: EditorProps): Extension {
  return [
    keymap.of([
      { key: 'Enter', run: insertNewlineKeepIndent, shift: insertNewlineKeepIndent },
      { key: 'Tab', run: typeTab },
      { key: 'Escape', run: leave },
    ]),
    // A carriage return is then a character like any other.
    EditorState.lineSeparator.of('\n'),
    EditorView.clipboardInputFilter.of(withoutWindowsLineEnds),
    EditorView.outerDecorations.compute(['doc'], ({ doc }) => unbrokenArrows(doc)),
    StreamLanguage.define(MODES[language]),
    syntaxHighlighting(classHighlighter),
    bracketMatching(),
    highlightSpecialChars(),
    crashMark.of([]),
    // The mark is of the code as it ran.
    EditorState.transactionExtender.of(({ docChanged }) =>
      docChanged ? { effects: crashMark.reconfigure([]) } : null,
    ),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ tabindex: '0', 'aria-describedby': hintId }),
    // The page opens a dropped file, in place of the code.
    EditorView.domEventHandlers({ drop: (event) => !!event.dataTransfer?.files.length }),
    EditorState.readOnly.of(isLocked),
    EditorState.tabSize.of(2),
  ];
}
