// The worker that runs JavaScript: the browser's own, in sloppy mode. It loads code only once.

import { GOLFED } from '../../call';
import type { Call, Ending, Outcome } from '../protocol';
import { isStackOverflow, type Loaded } from './interpreter';
import { type FoundFunction, findFunction } from './javascript-function';
import { provideGlobals, textOf } from './javascript-globals';
import { serve } from './serve';

/** Under another name, `eval` runs code at the top level, out of reach of this file's own names. */
// biome-ignore lint/security/noGlobalEval: running the golfer's code is this worker's job.
const evaluate = globalThis.eval;
/** Saved here, because `provideGlobals` replaces `setTimeout`. */
const realSetTimeout = setTimeout.bind(globalThis);
const SOURCE_NAME = '//# sourceURL=program.js';

/** Evaluates text in the scope of the loaded code. It is not set until that code has compiled. */
let evaluateInside: ((text: string) => unknown) | undefined;
let found: FoundFunction | undefined;
const compiledCalls = new Map<string, (...values: unknown[]) => unknown>();

serve({
  language: 'javascript',
  prepare: async () => ({}),
  async start(_, streams) {
    provideGlobals(streams);
    return { run, load, call };
  },
});

/** As in Node, a program is the body of a function. */
async function run(code: string): Promise<Outcome> {
  let program: (() => void) | undefined;
  try {
    program = evaluate(`(function () {\n${withoutShebang(code)}\n})\n${SOURCE_NAME}`);
    program?.();
    // Its promises may have more to print.
    await new Promise((resolve) => realSetTimeout(resolve));
    return { ending: 'finished' };
  } catch (error) {
    return failure(program ? 'crashed' : 'syntax error', error);
  }
}

/**
 * A `let` or `const` can be seen only from inside the code. So a line is put before the code, which hands us a function
 * that evaluates text in its scope. It does so through a global that no variable can be named after, and that is
 * deleted before the code runs.
 */
function load(code: string): Loaded {
  // A function with no name is a valid statement only inside brackets.
  const isBare = /^\s*(async\s+)?function[\s*]*\(/.test(code);
  const source = isBare ? `(\n${code.replace(/;\s*$/, '')}\n)` : `\n${withoutShebang(code)}`;
  const receiveEvaluator = (evaluator: typeof evaluateInside): void => {
    evaluateInside = evaluator;
    Reflect.deleteProperty(globalThis, 'take over');
  };
  Object.assign(globalThis, { 'take over': receiveEvaluator });
  try {
    const lastValue = evaluate(
      `void this['take over'](function () { return eval(arguments[0]) });${source}\n${SOURCE_NAME}`,
    );
    found = evaluateInside && findFunction(code, lastValue, evaluateInside);
    return { ending: 'finished', callee: found && { name: found.name, arity: found.value.length, isMethod: false } };
  } catch (error) {
    return failure(evaluateInside ? 'crashed' : 'syntax error', error);
  }
}

async function call({ expression, names, gives }: Call, json: string): Promise<Outcome> {
  // How the case ends if the next step throws.
  let ending: Ending = 'bad call';
  try {
    const source = `(${GOLFED}, ${names}) => (${expression}\n)`;
    const compiled = compiledCalls.get(source) ?? (evaluateInside?.(source) as (...values: unknown[]) => unknown);
    compiledCalls.set(source, compiled);
    ending = 'crashed';
    const values = JSON.parse(json);
    // The function may have given its own name another value.
    const golfed = found?.name ? evaluateInside?.(found.name) : found?.value;
    const returned = await compiled(golfed, ...values);
    ending = 'bad value';
    const value = typeof gives === 'number' ? values[gives] : returned;
    const hasValue = gives !== 'nothing' && value !== undefined && value !== null;
    return { ending: 'finished', text: hasValue ? textOf(value) : undefined };
  } catch (error) {
    return ending === 'bad call' ? { ending, text: String(error) } : failure(ending, error);
  }
}

/** A shebang is allowed only on the first line, and our own code takes that line. */
function withoutShebang(code: string): string {
  return code.replace(/^#!/, '//');
}

function failure(ending: Ending, error: unknown): Outcome {
  if (isStackOverflow(error) && ending !== 'bad value') return { ending: 'too deep' };
  const [line, column] = ending === 'syntax error' ? placeOfSyntaxError(error) : placeInStack(error);
  // The code starts on the second line of what was run.
  return { ending, text: String(error), ...(line && line > 1 && { line: line - 1, column }) };
}

function placeInStack(error: unknown): number[] {
  const place = error instanceof Error ? error.stack?.match(/program\.js:(\d+):(\d+)/) : undefined;
  return place?.slice(1).map(Number) ?? [];
}

/** Such an error has no place in its stack, but the event that reports it has. */
function placeOfSyntaxError(error: unknown): number[] {
  let place: number[] = [];
  const notePlace = (event: ErrorEvent): void => {
    event.preventDefault();
    place = [event.lineno, event.colno];
  };
  addEventListener('error', notePlace, { once: true });
  reportError(error);
  return place;
}
