// The ways to read and print that golfers know from browsers, from Node and from the shells of V8 and SpiderMonkey.

import type { Streams } from './streams';

/** An iterator may never end. */
const MAX_ITEMS = 100_000;
const ONLY_IN_NODE = ['Buffer', 'setImmediate'];
/** A case ends when the code does, and would miss what a timer prints. */
const TIMERS = ['setTimeout', 'setInterval'];

const provided = new Set<unknown>(ONLY_IN_NODE);

/** Whether this is a value that we gave the program, or the name of a global that only Node has. */
export function isProvided(value: unknown): boolean {
  return provided.has(value);
}

export function provideGlobals(streams: Streams): void {
  const endAsMissing = (name: string): never => streams.end({ ending: 'lacks', text: name });
  /** Stands for one of Node's objects. Using any member but these ends the case. */
  const partialObject = (name: string, members: object): object =>
    new Proxy(members, {
      get: (_, key) =>
        key in members || typeof key === 'symbol' ? Reflect.get(members, key) : endAsMissing(`${name}.${key}`),
    });
  const printLine = (text: string): void => streams.write('printed', `${text}\n`);
  const log = (...values: unknown[]): void => streams.write('logged', `${formatted(values)}\n`);
  const print = (...values: unknown[]): void => printLine(formatted(values));
  const readLine = (): string | null => streams.readLine() ?? null;

  const fs = partialObject('fs', {
    readFileSync(file: unknown, encoding: unknown): unknown {
      if (file !== 0 && file !== '/dev/stdin') return endAsMissing(`fs.readFileSync(${file})`);
      const bytes = new Bytes(streams.read());
      return encoding ? String(bytes) : bytes;
    },
  });
  const globals = {
    prompt: readLine,
    readline: readLine,
    alert: (value: unknown = '') => printLine(String(value)),
    print: (...values: unknown[]) => printLine(values.map(String).join(' ')),
    write: (...values: unknown[]) => streams.write('printed', values.map(String).join(' ')),
    require: (name: string) => (name === 'fs' || name === 'node:fs' ? fs : endAsMissing(`require('${name}')`)),
    process: partialObject('process', {
      stdout: { write: (text: unknown) => streams.write('printed', String(text)) },
      stderr: { write: (text: unknown) => streams.write('logged', String(text)) },
      exit: (status: unknown) => streams.exit(status),
    }),
    global: globalThis,
    module: { exports: {} },
    ...Object.fromEntries(TIMERS.map((name) => [name, () => endAsMissing(name)])),
  };
  Object.assign(globalThis, globals);
  for (const name of ONLY_IN_NODE) Object.defineProperty(globalThis, name, { get: () => endAsMissing(name) });
  for (const name of Object.keys(console)) Reflect.set(console, name, log);
  Object.assign(console, { log: print, info: print, debug: print });
  for (const value of [...Object.values(globals), print, log]) provided.add(value);
}

/** A string as it is, and anything else as JSON, in which whatever can be iterated is a list. */
export function textOf(value: unknown): string {
  const replacer = (_: string, part: unknown): unknown => {
    if (typeof part === 'bigint') return Number(part);
    if (typeof part === 'number' && !Number.isFinite(part)) return String(part);
    const isIterable = typeof part === 'object' && part && Symbol.iterator in part && !Array.isArray(part);
    return isIterable ? listOf(part as Iterable<unknown>) : part;
  };
  return typeof value === 'object' ? JSON.stringify(value, replacer) : String(value);
}

function listOf(items: Iterable<unknown>): unknown[] {
  const list: unknown[] = [];
  for (const item of items) {
    list.push(item);
    if (list.length > MAX_ITEMS) throw new RangeError(`the value has more than ${MAX_ITEMS} items`);
  }
  return list;
}

/** What `console.log` makes of its values, the first of which may be a format such as `%j`. */
function formatted(values: unknown[]): string {
  const [first, ...rest] = values.length > 0 ? values : [''];
  const fill = (mark: string): string => {
    if (rest.length === 0) return mark;
    return mark === '%j' ? JSON.stringify(rest.shift()) : textOf(rest.shift());
  };
  const start = typeof first === 'string' ? first.replace(/%[sdifjoO]/g, fill) : textOf(first);
  return [start, ...rest.map(textOf)].join(' ');
}

/** Like Node's `Buffer`, bytes that turn into their text. */
class Bytes extends Uint8Array {
  override toString(): string {
    return new TextDecoder().decode(this);
  }
}
