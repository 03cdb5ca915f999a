// The code editor. CodeMirror is heavy and shares nothing with the page, so it loads when Golf is opened.

import { insertNewlineKeepIndent } from '@codemirror/commands';
import { bracketMatching, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { javascript } from '@codemirror/legacy-modes/mode/javascript';
import { python } from '@codemirror/legacy-modes/mode/python';
import { ruby } from '@codemirror/legacy-modes/mode/ruby';
import { Compartment, EditorState, type Extension, type Text } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, highlightSpecialChars, keymap } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { type Editor, type EditorProps, type Place, withoutWindowsLineEnds } from './editor';

const MODES = { javascript, python, ruby };
const crashMark = new Compartment();

export function createEditor(parent: HTMLElement, initial: EditorProps): Editor {
  let latest = initial;
  let markedCrash: Place | undefined;
  const editor: EditorView = new EditorView({
    parent,
    state: EditorState.create({ doc: initial.code, extensions: extensions(initial) }),
    dispatchTransactions(transactions) {
      editor.update(transactions);
      const text = transactions.some(({ docChanged }) => docChanged) ? editor.state.doc.toString() : undefined;
      if (text !== undefined && text !== latest.code) latest.onEdit(text);
    },
  });
  return {
    update(props) {
      const { label, code, crash } = props;
      const isNewCode = code !== latest.code;
      latest = props;
      editor.contentDOM.setAttribute('aria-label', label);
      if (isNewCode) replaceText(editor, code);
      if (crash?.line === markedCrash?.line && crash?.column === markedCrash?.column) return;
      markedCrash = crash;
      editor.dispatch({ effects: crashMark.reconfigure(crash ? underline(editor.state.doc, crash) : []) });
    },
    destroy: () => editor.destroy(),
  };
}

/** Takes a text from elsewhere, such as Undo or another tab, and leaves the cursor where it differs. */
function replaceText(editor: EditorView, code: string): void {
  const before = editor.state.doc.toString();
  if (before === code) return;
  const shorter = Math.min(before.length, code.length);
  // The lengths of the start and of the end that the two texts share.
  let head = 0;
  let tail = 0;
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
    // The mark belongs to the code as it ran, so any edit removes it.
    EditorState.transactionExtender.of(({ docChanged }) =>
      docChanged ? { effects: crashMark.reconfigure([]) } : null,
    ),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ tabindex: '0', 'aria-describedby': hintId }),
    // The page opens a dropped file in place of the code, so CodeMirror must not insert it.
    EditorView.domEventHandlers({ drop: (event) => !!event.dataTransfer?.files.length }),
    EditorState.readOnly.of(isLocked),
    EditorState.tabSize.of(2),
  ];
}
