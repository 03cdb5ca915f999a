// The worker that runs JavaScript: the browser's own, in sloppy mode.

import type { Outcome } from '../protocol';
import { type Output, serve } from './serve';

type Program = (...values: unknown[]) => unknown;

/** Under another name, `eval` runs code at the top level, out of reach of this file's own names. */
// biome-ignore lint/security/noGlobalEval: running the golfer's code is this worker's job.
const evaluate = globalThis.eval;
const NAME = /[\p{ID_Start}$_][\p{ID_Continue}$]*/gu;
const FILE = 'program.js';
/** Looking up every word of a program takes longer than most cases do, so that is done for the first case only. */
const functionNames = new Map<string, string[]>();

serve((output) => {
  lendPrinters(output);
  const builtIn = Object.getOwnPropertyDescriptors(globalThis);
  return async ({ code, values }) => {
    try {
      return await run(code, JSON.parse(values));
    } finally {
      // Each case starts afresh, so that its verdict does not depend on those before it.
      for (const name of Object.keys(globalThis))
        if (!Object.hasOwn(builtIn, name)) Reflect.deleteProperty(globalThis, name);
    }
  };
});

async function run(code: string, values: unknown[]): Promise<Outcome> {
  let program: Program | undefined;
  try {
    program = functionIn(code);
    if (!program) return { ending: 'no function', text: '' };
    // A function of one argument that is owed two is curried, as in `a=>b=>…`.
    const isCurried = program.length === 1 && values.length === 2;
    const first = program(...(isCurried ? values.slice(0, 1) : values));
    const value = await (isCurried && typeof first === 'function' ? first(values[1]) : first);
    return value === undefined || value === null
      ? { ending: 'no value', text: '' }
      : { ending: 'returned', text: textOf(value) };
  } catch (error) {
    return { ending: program ? 'crashed' : 'did not load', text: describe(error) };
  }
}

/** The last function that the code defines, passing over those that another of them uses. */
function functionIn(code: string): Program | undefined {
  const { last, lookUp } = load(code);
  const named = (functionNames.get(code) ?? [...new Set(code.match(NAME))]).flatMap((name) => {
    const value = lookUp(name);
    return typeof value === 'function' && code.includes(String(value)) ? [{ name, value: value as Program }] : [];
  });
  functionNames.set(
    code,
    named.map(({ name }) => name),
  );
  if (typeof last === 'function' && !named.some(({ value }) => value === last)) return last as Program;
  named.sort((a, b) => code.lastIndexOf(String(a.value)) - code.lastIndexOf(String(b.value)));
  const unused = named.filter(({ name, value }) =>
    named.every((other) => other.value === value || !String(other.value).match(NAME)?.includes(name)),
  );
  return (unused.at(-1) ?? named.at(-1))?.value;
}

/** Runs the code. A `let` or `const` can be seen only from inside it, hence the function that is put before it. */
function load(code: string): { last: unknown; lookUp(name: string): unknown } {
  // With no name, a function is a statement only in brackets.
  const isBare = /^\s*(async\s+)?function[\s*]*\(/.test(code);
  const source = isBare ? `(${code.replace(/;\s*$/, '')}\n)` : code;
  const last = evaluate(`void (this['look up'] = function () { return eval(arguments[0]) });
${source}
//# sourceURL=${FILE}`);
  const inside = Reflect.get(globalThis, 'look up');
  const lookUp = (name: string): unknown => {
    try {
      return inside(name);
    } catch {
      // Most words in a program are keywords, properties or inner variables.
      return undefined;
    }
  };
  return { last, lookUp };
}

function textOf(value: unknown): string {
  const plain = (_: string, part: unknown): unknown => {
    if (typeof part === 'bigint') return Number(part);
    if (typeof part === 'number' && !Number.isFinite(part)) return String(part);
    return typeof part === 'object' && part && Symbol.iterator in part ? [...(part as Iterable<unknown>)] : part;
  };
  return typeof value === 'object' ? JSON.stringify(value, plain) : String(value);
}

function describe(error: unknown): string {
  const inStack = error instanceof Error && error.stack?.match(/program\.js:(\d+):(\d+)/);
  const [line, column] = inStack ? inStack.slice(1).map(Number) : placeOfSyntaxError(error);
  // The code starts on the second line of what was run.
  return line && line > 1 ? `${error} (${FILE}:${line - 1}:${column})` : String(error);
}

/** Such an error has no place in its stack, but the event that reports it has. */
function placeOfSyntaxError(error: unknown): number[] {
  let place: number[] = [];
  if (!(error instanceof SyntaxError)) return place;
  const hear = (event: ErrorEvent): void => {
    event.preventDefault();
    place = [event.lineno, event.colno];
  };
  addEventListener('error', hear, { once: true });
  reportError(error);
  return place;
}

function lendPrinters(output: Output): void {
  const printer =
    (stream: 'printed' | 'logged') =>
    (...values: unknown[]): void =>
      output.writeOrThrow(stream, `${values.map(textOf).join(' ')}\n`);
  const [print, log] = [printer('printed'), printer('logged')];
  for (const name of Object.keys(console)) Reflect.set(console, name, log);
  Object.assign(console, { log: print, info: print });
  const write = (text: unknown): void => output.writeOrThrow('printed', String(text));
  Object.assign(globalThis, { print, alert: print, process: { stdout: { write } } });
}
