// A golfer's saved work on one puzzle. docs/formats.md lists its fields.

import type { Kind } from '../engine/puzzle';
import type { Starters } from '../screens/puzzle/golf';
import type { Language } from '../screens/puzzle/golf-language';
import { parseObject } from '../storage/format';
import type { KeptRecord } from '../storage/record';
import { groupOf } from '../storage/versions';
import { type Change, difference, isEmpty, pick } from '../store/doc';
import { History } from '../store/history';
import { TRUSTED_COUNT } from './cases';
import { bytesOf, EDITABLE_FIELDS, isSameProgram, type Program, programOf } from './program';

export type Settings = Record<'seed' | 'count' | 'limit' | 'own' | 'notation' | 'outputs' | 'pastedFor', string>;

/** The steps through a program's history that can be taken now. */
export type HistorySteps = Record<'undo' | 'redo', (() => void) | undefined>;

export interface PassedProgram {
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
/** How many of the programs that were once the shortest are kept. */
const MAX_BEATEN = 10;
/** One for each puzzle and language. They outlive the screen, so Undo still works after a visit to another screen. */
const histories = new Map<string, History>();

export class Work {
  readonly kind: Kind;
  readonly record: KeptRecord;
  readonly #starters: Starters | undefined;

  constructor(kind: Kind, record: KeptRecord, starters: Starters | undefined) {
    this.#starters = starters;
    this.kind = kind;
    this.record = record;
  }

  /** The names of the outputs that are kept for version 1 of the cases. Each has settings of its own. */
  get savedOutputs(): string[] {
    const filled = Object.keys(this.record.state).filter((field) => this.record.state[field]?.trim());
    return filled.flatMap((field) => field.match(/^(earlier\d*)\.outputs$/)?.[1] ?? []);
  }

  /** The settings of the saved outputs of this name. With no name, those of the current cases. */
  settings(saved?: string): Settings {
    const prefix = saved ? `${saved}.` : '';
    const texts = Object.entries(DEFAULTS).map(([name, text]) => [name, this.record.state[prefix + name] ?? text]);
    return Object.fromEntries(texts);
  }

  changeSettings(change: Partial<Settings>, saved?: string): void {
    if (saved) this.#write(saved, change);
    else this.record.set(change);
  }

  /** Like `replace`, for pasted outputs. Returns whether the old outputs were set aside. */
  replaceOutputs(change: Partial<Settings>, saved?: string): boolean {
    const { outputs } = this.settings(saved);
    const isLost = !!outputs.trim() && outputs !== change.outputs;
    if (isLost) this.#setAside(saved ? `${saved}.outputs` : 'outputs');
    this.changeSettings(change, saved);
    return isLost;
  }

  program(language: Language): Program {
    const saved = EDITABLE_FIELDS.map((name) => [name, this.record.state[`${language}.${name}`]]);
    return programOf(this.kind, language, Object.fromEntries(saved), this.#starters?.[language]);
  }

  starter(language: Language): Program {
    return programOf(this.kind, language, { code: this.#starters?.[language] });
  }

  /** Edits in a row with the same `group` are undone together. */
  edit(language: Language, edited: Partial<Program>, group?: object): void {
    const before = { ...this.program(language) };
    const change = difference(before, pick(edited, EDITABLE_FIELDS));
    if (isEmpty(change)) return;
    this.#history(language).record({ change: pick(before, Object.keys(change)), isOnBoard: false }, group);
    this.#write(language, change);
  }

  /**
   * Makes an edit that is not the golfer's own typing. If their code would be lost, it is set aside as an earlier
   * version. Returns whether it was.
   */
  replace(language: Language, change: Partial<Program>): boolean {
    const { code } = this.program(language);
    const survivors = [this.starter(language), this.best(language)?.program, change];
    const isLost = !!code.trim() && survivors.every((program) => program?.code !== code);
    if (isLost) this.#setAside(`${language}.code`);
    this.edit(language, change);
    return isLost;
  }

  /** A program that was taken from a link does not count as the golfer's shortest until they change it. */
  noteTaken(program: Program): void {
    this.#write(program.language, { taken: program.code });
  }

  steps(language: Language): HistorySteps {
    const history = this.#history(language);
    const step = (verb: keyof HistorySteps) => (): void => {
      const entry = history[verb]({ ...this.program(language) });
      this.#write(language, entry?.change ?? {});
    };
    return { undo: history.canUndo ? step('undo') : undefined, redo: history.canRedo ? step('redo') : undefined };
  }

  /** The shortest program that has passed. */
  best(language: Language): PassedProgram | undefined {
    return this.#passedPrograms(language)[0];
  }

  /** The programs that were the shortest until a case showed them wrong, and that the golfer has yet to dismiss. */
  unseated(language: Language): Program[] {
    return this.#readList(language, 'unseated').map(({ program }) => program);
  }

  dismissUnseated(language: Language): void {
    this.#setAside(`${language}.unseated`);
    this.#write(language, { unseated: '' });
  }

  /** Records a program that has passed, if it is the shortest so far or was saved without being checked. */
  notePass(program: Program): void {
    const { language, code } = program;
    const passed = this.#passedPrograms(language);
    const known = passed.find((each) => isSameProgram(each.program, program));
    const others = passed.filter((each) => !isSameProgram(each.program, program));
    // An unchecked program may still fail, so only a checked one has to be beaten.
    const toBeat = others.find(({ isChecked }) => isChecked)?.program ?? this.starter(language);
    const isTaken = code === this.record.state[`${language}.taken`];
    const isNewBest = bytesOf(code) < bytesOf(toBeat.code) && !isTaken;
    const isWorthSaving = known ? !known.isChecked : isNewBest;
    // A program that has failed is still wrong if the golfer deletes the case that it failed.
    const hasFailed = this.unseated(language).some((each) => isSameProgram(each, program));
    if (hasFailed || !isWorthSaving) return;

    const checked = { program, isChecked: true };
    const updated = known ? passed.map((each) => (each === known ? checked : each)) : [...passed, checked];
    updated.sort((a, b) => bytesOf(a.program.code) - bytesOf(b.program.code));
    this.#savePassed(language, updated);
  }

  /** Records that a program has failed a case. If it was the shortest, the one that it beat takes its place. */
  noteDisproof(program: Program): void {
    const { language } = program;
    const [best, ...beaten] = this.#passedPrograms(language);
    if (!best || !isSameProgram(program, best.program)) return;
    this.#savePassed(language, beaten);
    const unseated = [...this.#readList(language, 'unseated'), best];
    this.#write(language, { unseated: unseated.map(toJsonLine).join('\n') });
  }

  /** Stops counting the shortest program at the golfer's wish, for example because its call does some of the work. */
  disownBest(language: Language): void {
    const [best, ...beaten] = this.#passedPrograms(language);
    this.#savePassed(language, beaten);
    this.#write(language, { taken: best?.program.code ?? '' });
  }

  /** The shortest first. */
  #passedPrograms(language: Language): PassedProgram[] {
    return [...this.#readList(language, 'best'), ...this.#readList(language, 'beaten')];
  }

  #readList(language: Language, field: string): PassedProgram[] {
    const lines = this.record.state[`${language}.${field}`]?.split('\n') ?? [];
    return lines
      .map(parseObject)
      .filter((saved) => !!saved)
      .map((saved) => ({
        program: programOf(this.kind, language, saved, this.#starters?.[language]),
        isChecked: saved.checked === true,
      }));
  }

  #savePassed(language: Language, passed: PassedProgram[]): void {
    const [best = '', ...beaten] = passed.map(toJsonLine);
    this.#write(language, { best, beaten: beaten.slice(0, MAX_BEATEN).join('\n') });
  }

  #history(language: Language): History {
    const name = `${this.kind}.${language}`;
    const history = histories.get(name) ?? new History();
    histories.set(name, history);
    return history;
  }

  /** Keeps a field as an earlier version, with those that go with it. */
  #setAside(name: string): void {
    const { state } = this.record;
    const group = Object.keys(state).filter((other) => groupOf(other) === groupOf(name));
    this.record.setAside(pick(state, group));
  }

  #write(prefix: string, change: Change): void {
    this.record.set(Object.fromEntries(Object.entries(change).map(([name, text]) => [`${prefix}.${name}`, text])));
  }
}

function toJsonLine({ program: { language: _, ...fields }, isChecked }: PassedProgram): string {
  return JSON.stringify({ ...fields, checked: isChecked });
}
