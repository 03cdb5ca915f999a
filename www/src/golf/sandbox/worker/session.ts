// One worker's jobs, which are all for the same code: loading it, calling it, and replying.

import type { Language } from '../../../screens/puzzle/golf-language';
import { type Callee, callText, GOLFED } from '../../call';
import { type Call, type EarlyWrite, isAmong, type Job, LOAD_FAILURES, type Outcome, type Reply } from '../protocol';
import { type Interpreter, isStackOverflow } from './interpreter';
import { Streams } from './streams';

/**
 * Calls a function with the first argument, and then calls its result with the second. If the result is not a function,
 * it is taken as the answer.
 */
const CURRIED_CALLS: Record<Language, (first: string, second: string) => string> = {
  javascript: (first, second) =>
    `((next) => (typeof next === 'function' ? next(${second}) : next))(${GOLFED}(${first}))`,
  python: (first, second) => `(lambda next: next(${second}) if callable(next) else next)(${GOLFED}(${first}))`,
  ruby: (first, second) => `${GOLFED}[${first}].then { it.is_a?(Proc) ? it[${second}] : it }`,
};

export class Session {
  readonly streams = new Streams({
    onEarlyWrite: (write) => {
      if (!this.#isSpent) this.#send(write);
    },
    onEnd: (outcome) => this.#reply(outcome, true),
  });
  readonly #language: Language;
  readonly #send: (message: Reply | EarlyWrite) => void;
  #isLoaded = false;
  #callee: Callee | undefined;
  #isFirstCall = true;
  #startedAt = 0;
  #isSpent = false;

  constructor(language: Language, send: (message: Reply | EarlyWrite) => void) {
    this.#language = language;
    this.#send = send;
  }

  async work(interpreter: Interpreter, job: Job): Promise<void> {
    if (job.loading === 'once') this.#isLoaded = false;
    for (const input of job.inputs) {
      if (job.loading === 'each time') this.#isLoaded = false;
      try {
        const outcome = await this.#run(interpreter, job, input);
        const isSpent = job.loading === 'each time' && !!interpreter.isTooLarge?.();
        this.#reply(outcome, isSpent);
        if (isAmong(LOAD_FAILURES, outcome.ending)) return;
      } catch (error) {
        this.#reply({ ending: isStackOverflow(error) ? 'too deep' : 'broke down', text: String(error) }, true);
      }
      if (this.#isSpent) return;
    }
  }

  #run(interpreter: Interpreter, { code, call, outputLimit }: Job, input: string): Outcome | Promise<Outcome> {
    this.#isFirstCall = !this.#isLoaded;
    if (this.#isFirstCall) interpreter.clean?.();
    this.streams.open(call ? '' : input, outputLimit);
    this.#startedAt = performance.now();
    if (!call) return interpreter.run(code);

    if (!this.#isLoaded) {
      const { callee, ...outcome } = interpreter.load(code);
      this.#callee = callee;
      if (outcome.ending === 'crashed') return { ...outcome, ending: 'did not load' };
      if (outcome.ending !== 'finished') return outcome;
      if (!callee && !call.expression) return { ending: 'no function' };
      this.#isLoaded = true;
    }
    return interpreter.call({ ...call, expression: this.#expressionOf(call) }, input);
  }

  #expressionOf({ expression, names }: Call): string {
    if (expression || !this.#callee) return expression;
    const [first = '', second] = names;
    if (this.#callee.arity === 1 && second) return CURRIED_CALLS[this.#language](first, second);
    return callText(this.#language, { ...this.#callee, name: GOLFED, isMethod: false }, names);
  }

  #reply(outcome: Outcome, isSpent: boolean): void {
    if (this.#isSpent) return;
    this.#isSpent = isSpent;
    const { printed, logged, hasRead } = this.streams;
    const ms = performance.now() - this.#startedAt;
    this.#send({
      ...outcome,
      printed,
      logged,
      hasRead,
      callee: this.#callee,
      isFirstCall: this.#isFirstCall,
      ms,
      isSpent,
    });
  }
}
