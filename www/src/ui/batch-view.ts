// "Test my program". The case on show has a session of its own, so the person's puzzle stays as it was.

import type { Kind } from '../api/public';
import { BoardView } from '../board/board-view';
import { PANELS } from '../panels';
import { type Case, judgeAll, makeCases, outputLines, type Row, smallestFailure } from '../state/batch';
import { type Doc, differs } from '../state/doc';
import { Session } from '../state/session';
import { type Failure, toFailure } from '../work/analyse';
import { batchTable } from './batch-table';
import type { Context } from './context';
import { CopyBox } from './copy-box';
import { button, fill, h, labelled, select, setText, setValue } from './dom';
import { FieldMessages } from './field-messages';
import { download } from './files';
import type { Screen } from './screens';
import { TextField } from './text-field';
import { verdictView } from './verdict-view';

const COUNTS = ['20', '50', '200', '1000'];

export class BatchView<K extends Kind> {
  readonly screen: Screen;
  readonly #context: Context<K>;
  readonly #trial: Session<K>;
  readonly #seed = h('input', { type: 'number', min: 0, inputmode: 'numeric' });
  readonly #seedMessages: FieldMessages;
  readonly #count: HTMLSelectElement;
  readonly #notation: HTMLSelectElement;
  readonly #inputs: CopyBox;
  readonly #outputs: TextField;
  readonly #caption = h('p', { class: 'caption' });
  readonly #summary = h('p', { class: 'result' });
  readonly #warning = h('p', { class: 'error' });
  readonly #table: HTMLElement;
  #cases: Case[] = [];
  #doc: Doc | undefined;

  constructor(context: Context<K>, onAdopted: () => void) {
    const { session, words, signal } = context;
    const { kind } = session;
    this.#context = context;
    this.#trial = new Session(kind, {});
    signal.addEventListener('abort', () => this.#trial.rest());
    const trialContext: Context<K> = { ...context, session: this.#trial, mode: 'view' };
    const board = new BoardView(trialContext, () => {});
    const verdict = verdictView(trialContext, board);
    this.#trial.listen(() => {
      verdict.element.hidden = !this.#trial.isJudging;
      verdict.render();
    }, signal);

    this.#seedMessages = new FieldMessages(words, this.#seed);
    this.#seed.addEventListener('input', () => session.edit({ seed: this.#seed.value }));
    this.#count = select(Object.fromEntries(COUNTS.map((count) => [count, count])), (count) => session.edit({ count }));
    this.#notation = select(words.batch.notations, (notation) => session.edit({ notation }));
    const save = button(words.download, () => download(`${kind}-inputs.txt`, `${this.#inputText()}\n`), {
      class: 'quiet',
    });
    this.#inputs = new CopyBox(words, words.batch.inputs, 4, save);
    this.#inputs.element.querySelector('textarea')?.setAttribute('wrap', 'off');
    const placeholder = PANELS[kind].outputHint;
    this.#outputs = new TextField(context, {
      name: 'outputs',
      label: words.batch.outputs,
      rows: 4,
      placeholder,
      isPicture: true,
    });
    this.#table = h('div', { class: 'table', tabindex: 0, role: 'group', 'aria-label': words.batch.verdicts });

    const adopt = button(words.batch.adopt, () => {
      const { seed, count, notation, outputs, ...fields } = this.#trial.doc;
      session.edit(fields);
      onAdopted();
    });
    const settings = [
      labelled(words.batch.count, this.#count),
      labelled(words.batch.seed, this.#seed),
      labelled(words.batch.notation, this.#notation),
    ];
    this.screen = {
      board: [board.stage.element, h('div', { class: 'row spread' }, this.#caption, adopt), verdict.element],
      side: [
        h('p', { class: 'hint' }, words.batch.how),
        h('div', {}, h('div', { class: 'row settings' }, ...settings), this.#seedMessages.element),
        this.#inputs.element,
        this.#outputs.element,
        h('div', {}, this.#summary, this.#warning),
        this.#table,
      ],
      render: () => this.#render(),
      status: () => `${this.#summary.textContent} ${this.#warning.textContent}`,
      load: (file) => this.#outputs.load(file),
      stage: board.stage,
      session: this.#trial,
    };
  }

  #inputText(): string {
    return this.#cases
      .map((each) => (this.#context.session.doc.notation === 'json' ? each.json : each.notation))
      .join('\n');
  }

  #render(): void {
    const [before, { doc }] = [this.#doc, this.#context.session];
    this.#doc = doc;
    setValue(this.#seed, doc.seed);
    setValue(this.#count, doc.count);
    setValue(this.#notation, doc.notation);
    this.#outputs.render();
    if (!before || differs(before, doc, ['seed', 'count'])) this.#generate(doc);
    if (!before || differs(before, doc, ['seed', 'count', 'notation'])) this.#inputs.showStart(this.#inputText());
    if (!before || differs(before, doc, ['seed', 'count', 'outputs'])) this.#judge(doc);
  }

  #generate({ seed, count }: Doc): void {
    let failure: Failure | undefined;
    try {
      this.#cases = makeCases(this.#context.session.kind, { seed: Number(seed), count: Number(count) });
    } catch (error) {
      failure = toFailure(error);
    }
    this.#seedMessages.show(seed, failure);
  }

  #judge({ outputs }: Doc): void {
    const { words } = this.#context;
    const lines = outputLines(outputs);
    const rows = judgeAll(this.#cases, lines);
    const right = rows.filter((row) => row.verdict?.ok).length;
    const isBegun = lines.length > 0;
    this.#summary.hidden = this.#table.hidden = !isBegun;
    this.#summary.dataset.verdict = right === rows.length ? 'right' : 'wrong';
    setText(this.#summary, isBegun ? words.batch.summary(right, rows.length) : '');
    setText(
      this.#warning,
      isBegun && lines.length !== rows.length ? words.batch.countsDiffer(lines.length, rows.length) : '',
    );
    fill(this.#table, isBegun && batchTable(rows, words, (row) => this.#open(row, words.batch.caption)));

    const smallest = isBegun ? smallestFailure(rows) : undefined;
    const shown = smallest ?? rows.at(-1);
    if (shown) this.#open(shown, smallest ? words.batch.smallest : words.batch.caption);
  }

  #open(row: Row, caption: (number: number) => string): void {
    setText(this.#caption, caption(row.number));
    this.#trial.edit({ ...row.case.fields, answer: row.verdict ? row.output : '' });
    this.#trial.isJudging = !!row.verdict;
  }
}
