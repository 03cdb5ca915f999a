// A golfer's saved work on one puzzle. docs/formats.md lists its fields.

import type { Kind } from '../engine/puzzle';
import type { Starters } from '../screens/puzzle/golf';
import type { Language } from '../screens/puzzle/golf-language';
import type { KeptRecord } from '../storage/record';
import { groupOf } from '../storage/versions';
import { type Change, difference, isEmpty, pick } from '../store/doc';
import { History } from '../store/history';
import { objectIn, TRUSTED_COUNT } from './cases';
import { bytesOf, isSame, PARTS, type Program, programOf } from './program';

export type Settings = Record<'seed' | 'count' | 'limit' | 'own' | 'notation' | 'outputs' | 'pastedFor', string>;

/** The steps through a program's history that can be taken now. */
export type Steps = Record<'undo' | 'redo', (() => void) | undefined>;

export interface Passed {
  program: Program;
  /** Whether it is known to pass in a clean interpreter. If not, it is run again. */
  isChecked: boolean;
}

const DEFAULTS: Settings = {
  seed: '1',
  count: String(TRUSTED_COUNT),
  limit: '2',
  own: '',
  notation: 'challenge',
  outputs: '',
  pastedFor: '',
};
const MOST_BEATEN = 10;
/** By puzzle and language. They outlive the screen, so Undo still works after a look at another. */
const histories = new Map<string, History>();

export class Work {
  readonly kind: Kind;
  readonly fields: KeptRecord;
  readonly #starters: Starters | undefined;

  constructor(kind: Kind, fields: KeptRecord, starters: Starters | undefined) {
    this.#starters = starters;
    this.kind = kind;
    this.fields = fields;
  }

  /** The names of the outputs that are kept for version 1 of the cases. Each has settings of its own. */
  get savedOutputs(): string[] {
    const filled = Object.keys(this.fields.state).filter((field) => this.fields.state[field]?.trim());
    return filled.flatMap((field) => field.match(/^(earlier\d*)\.outputs$/)?.[1] ?? []);
  }

  /** The settings of the saved outputs of this name, or else today's. */
  settings(saved?: string): Settings {
    const prefix = saved ? `${saved}.` : '';
    const texts = Object.entries(DEFAULTS).map(([name, text]) => [name, this.fields.state[prefix + name] ?? text]);
    return Object.fromEntries(texts);
  }

  changeSettings(change: Partial<Settings>, saved?: string): void {
    if (saved) this.#write(saved, change);
    else this.fields.set(change);
  }

  /** As `replace`, for pasted outputs. */
  replaceOutputs(change: Partial<Settings>, saved?: string): boolean {
    const { outputs } = this.settings(saved);
    const isLost = !!outputs.trim() && outputs !== change.outputs;
    if (isLost) this.#setAside(saved ? `${saved}.outputs` : 'outputs');
    this.changeSettings(change, saved);
    return isLost;
  }

  program(language: Language): Program {
    const saved = PARTS.map((name) => [name, this.fields.state[`${language}.${name}`]]);
    return programOf(this.kind, language, Object.fromEntries(saved), this.#starters?.[language]);
  }

  starter(language: Language): Program {
    return programOf(this.kind, language, { code: this.#starters?.[language] });
  }

  /** Edits in a row with the same `group` are undone together. */
  edit(language: Language, asked: Partial<Program>, group?: object): void {
    const before = { ...this.program(language) };
    const change = difference(before, pick(asked, PARTS));
    if (isEmpty(change)) return;
    this.#history(language).record({ change: pick(before, Object.keys(change)), isOnBoard: false }, group);
    this.#write(language, change);
  }

  /** An edit that is not the golfer's own typing. It says whether their code was set aside, as it is nowhere else. */
  replace(language: Language, change: Partial<Program>): boolean {
    const { code } = this.program(language);
    const elsewhere = [this.starter(language), this.best(language)?.program, change];
    const isLost = !!code.trim() && elsewhere.every((program) => program?.code !== code);
    if (isLost) this.#setAside(`${language}.code`);
    this.edit(language, change);
    return isLost;
  }

  /** Until the golfer changes a program that was someone else's, it is not their shortest. */
  noteTaken(program: Program): void {
    this.#write(program.language, { taken: program.code });
  }

  steps(language: Language): Steps {
    const history = this.#history(language);
    const step = (verb: keyof Steps) => (): void =>
      this.#write(language, history[verb]({ ...this.program(language) })?.change ?? {});
    return { undo: history.canUndo ? step('undo') : undefined, redo: history.canRedo ? step('redo') : undefined };
  }

  /** The shortest program that has passed. */
  best(language: Language): Passed | undefined {
    return this.#passed(language)[0];
  }

  /** The programs that were the shortest until a case showed them wrong, and that the golfer has yet to dismiss. */
  unseated(language: Language): Program[] {
    return this.#listed(language, 'unseated').map(({ program }) => program);
  }

  dismissUnseated(language: Language): void {
    this.#setAside(`${language}.unseated`);
    this.#write(language, { unseated: '' });
  }

  notePass(program: Program): void {
    const { language, code } = program;
    const passed = this.#passed(language);
    const others = passed.filter((each) => !isSame(each.program, program));
    // One that is not checked may yet fall, so it keeps no other off the list.
    const rival = others.find(({ isChecked }) => isChecked)?.program ?? this.starter(language);
    const isShorter = bytesOf(code) < bytesOf(rival.code) && code !== this.fields.state[`${language}.taken`];
    const known = passed.find((each) => !others.includes(each));
    // To delete the case that it failed does not make it right.
    const hasFailed = this.unseated(language).some((each) => isSame(each, program));
    if (hasFailed || (known ? known.isChecked : !isShorter)) return;
    const checked = { program, isChecked: true };
    const all = known ? passed.map((each) => (each === known ? checked : each)) : [...passed, checked];
    this.#keep(
      language,
      all.sort((a, b) => bytesOf(a.program.code) - bytesOf(b.program.code)),
    );
  }

  /** If it is the shortest program, the one that it beat takes its place again. */
  noteDisproof(program: Program): void {
    const { language } = program;
    const [best, ...beaten] = this.#passed(language);
    if (!best || !isSame(program, best.program)) return;
    this.#keep(language, beaten);
    this.#write(language, { unseated: [...this.#listed(language, 'unseated'), best].map(lineOf).join('\n') });
  }

  /** The golfer does not want it to count, as when its call does some of the work. */
  disownBest(language: Language): void {
    const [best, ...beaten] = this.#passed(language);
    this.#keep(language, beaten);
    this.#write(language, { taken: best?.program.code ?? '' });
  }

  /** The shortest first. */
  #passed(language: Language): Passed[] {
    return [...this.#listed(language, 'best'), ...this.#listed(language, 'beaten')];
  }

  #listed(language: Language, field: string): Passed[] {
    const lines = this.fields.state[`${language}.${field}`]?.split('\n') ?? [];
    return lines
      .map(objectIn)
      .filter((saved) => !!saved)
      .map((saved) => ({
        program: programOf(this.kind, language, saved, this.#starters?.[language]),
        isChecked: saved.checked === true,
      }));
  }

  #keep(language: Language, passed: Passed[]): void {
    const [best = '', ...beaten] = passed.map(lineOf);
    this.#write(language, { best, beaten: beaten.slice(0, MOST_BEATEN).join('\n') });
  }

  #history(language: Language): History {
    const name = `${this.kind}.${language}`;
    const history = histories.get(name) ?? new History();
    histories.set(name, history);
    return history;
  }

  /** Keeps a field as an earlier version, with those that go with it. */
  #setAside(name: string): void {
    const { state } = this.fields;
    this.fields.setAside(
      pick(
        state,
        Object.keys(state).filter((other) => groupOf(other) === groupOf(name)),
      ),
    );
  }

  #write(prefix: string, change: Change): void {
    this.fields.set(Object.fromEntries(Object.entries(change).map(([name, text]) => [`${prefix}.${name}`, text])));
  }
}

function lineOf({ program: { language: _, ...fields }, isChecked }: Passed): string {
  return JSON.stringify({ ...fields, checked: isChecked });
}
