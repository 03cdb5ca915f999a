// A golfer's saved work on one puzzle. docs/formats.md lists its fields.

import type { Kind } from '../engine/puzzle';
import type { Language } from '../screens/golf';
import type { SavedFields } from '../storage/saved-fields';
import { BATCH_FIELDS, type Change, type Doc, difference, isEmpty, pick } from '../store/doc';
import { History } from '../store/history';
import { objectIn, TRUSTED_COUNT } from './cases';
import { bytesOf, isSame, type Program, programOf } from './program';

export type Settings = Record<'seed' | 'count' | 'limit' | 'own' | 'notation' | 'outputs' | 'pastedFor', string>;

/** The steps through a program's history that can be taken now. */
export type Steps = Record<'undo' | 'redo', (() => void) | undefined>;

const MOST_BEATEN = 10;
/** By puzzle and language. They outlive the screen, so Undo still works after a look at another. */
const histories = new Map<string, History>();

export class Work {
  readonly kind: Kind;
  readonly fields: SavedFields;
  readonly #defaults: Settings;

  /** What was chosen for a batch in `doc`, the puzzle's document, is still the choice until another is made. */
  constructor(kind: Kind, fields: SavedFields, { seed = '1', count, notation = 'challenge' }: Doc) {
    [this.kind, this.fields] = [kind, fields];
    const chosen = count && count !== BATCH_FIELDS.count ? count : String(TRUSTED_COUNT);
    this.#defaults = { seed, count: chosen, limit: '2', own: '', notation, outputs: '', pastedFor: '' };
  }

  get settings(): Settings {
    return { ...this.#defaults, ...this.fields.state };
  }

  program(language: Language): Program {
    const field = (name: string): string | undefined => this.fields.state[`${language}.${name}`];
    return programOf(this.kind, language, { code: field('code'), shape: field('shape'), answer: field('answer') });
  }

  /** Edits in a row with the same `group` are undone together. */
  edit(language: Language, asked: Partial<Program>, group?: object): void {
    const before = { ...this.program(language) };
    const change = difference(before, pick(asked, ['code', 'shape', 'answer']));
    if (isEmpty(change)) return;
    this.#history(language).record({ change: pick(before, Object.keys(change)), isOnBoard: false }, group);
    this.#write(language, change);
  }

  /** Makes someone else's program the golfer's own. Until they change it, it is not their shortest. */
  take(program: Program): void {
    this.edit(program.language, program);
    this.#write(program.language, { taken: program.code });
  }

  steps(language: Language): Steps {
    const history = this.#history(language);
    const step = (verb: keyof Steps) => (): void =>
      this.#write(language, history[verb]({ ...this.program(language) })?.change ?? {});
    return { undo: history.canUndo ? step('undo') : undefined, redo: history.canRedo ? step('redo') : undefined };
  }

  /** The shortest program that has passed. */
  best(language: Language): Program | undefined {
    const saved = objectIn(this.fields.state[`${language}.best`]);
    return saved && programOf(this.kind, language, saved);
  }

  notePass(program: Program): void {
    const { language, code } = program;
    const best = this.best(language);
    const isShorter = bytesOf(code) < bytesOf((best ?? programOf(this.kind, language, {})).code);
    if (!isShorter || code === this.fields.state[`${language}.taken`]) return;
    this.#keep(language, [program, ...(best ? [best] : []), ...this.#beaten(language)]);
  }

  /** If other cases show that the shortest program is wrong, the one that it beat takes its place again. */
  noteFailure(program: Program): void {
    if (isSame(program, this.best(program.language))) this.#keep(program.language, this.#beaten(program.language));
  }

  #beaten(language: Language): Program[] {
    const lines = this.fields.state[`${language}.beaten`]?.split('\n') ?? [];
    return lines
      .map(objectIn)
      .filter((saved) => !!saved)
      .map((saved) => programOf(this.kind, language, saved));
  }

  /** `passed` has the shortest first. */
  #keep(language: Language, passed: Program[]): void {
    const [best = '', ...beaten] = passed.map(({ language: _, ...fields }) => JSON.stringify(fields));
    this.#write(language, { best, beaten: beaten.slice(0, MOST_BEATEN).join('\n') });
  }

  #history(language: Language): History {
    const name = `${this.kind}.${language}`;
    const history = histories.get(name) ?? new History();
    histories.set(name, history);
    return history;
  }

  #write(language: Language, change: Change): void {
    this.fields.set(Object.fromEntries(Object.entries(change).map(([name, text]) => [`${language}.${name}`, text])));
  }
}
