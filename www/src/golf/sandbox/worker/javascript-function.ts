// Which function of a golfer's JavaScript is the one to call.

import { isLent } from './javascript-globals';

type AnyFunction = (...values: unknown[]) => unknown;

export interface Found {
  name: string;
  value: AnyFunction;
}

const NAME = /[\p{ID_Start}$_][\p{ID_Continue}$]*/gu;
const ARROW_AT_START = /(?<=(^|[\n;])\s*)(async )?([\p{ID_Continue}$]+|\((?<parameters>.*?)\)) *=>/gu;

/**
 * The last function that the code defines, passing over those that another of them uses.
 * `last` is the value of its last statement, and `evaluateInside` sees its names.
 */
export function functionIn(code: string, last: unknown, evaluateInside: (text: string) => unknown): Found | undefined {
  const named = [...new Set(code.match(NAME))].flatMap((name) => {
    const value = lookUp(name, evaluateInside);
    return isMadeByCode(value) ? [{ name, value }] : [];
  });
  const isUnnamed = named.length === 0 || (isMadeByCode(last) && !named.some(({ value }) => value === last));
  if (typeof last === 'function' && isUnnamed) return { name: '', value: last as AnyFunction };

  const functions = [...named, ...unnamedArrowsIn(code, evaluateInside)];
  // One whose source is not in the code was made from the others, as by `bind`.
  const placeOf = ({ value }: Found): number =>
    code.includes(`${value}`) ? code.lastIndexOf(`${value}`) : code.length;
  functions.sort((a, b) => placeOf(a) - placeOf(b));
  const isUsed = ({ name, value }: Found): boolean =>
    functions.some((other) => other.value !== value && `${other.value}`.match(NAME)?.includes(name));
  return functions.findLast((each) => !isUsed(each)) ?? functions.at(-1);
}

/** The value of any statement but the last is lost, so an arrow function that is one is made again from its source. */
function unnamedArrowsIn(code: string, evaluateInside: (text: string) => unknown): Found[] {
  return [...code.matchAll(ARROW_AT_START)].flatMap(({ index, groups }) => {
    try {
      // These compile only if those are parameters, and whole statements come before them.
      Function(groups?.parameters ?? '', '');
      Function(code.slice(0, index));
      // The engine finds where the function ends, and `yield` runs nothing after that.
      const source = evaluateInside(`(function* () { yield ${code.slice(index)}\n})().next().value`);
      return [{ name: '', value: evaluateInside(`(${source})`) as AnyFunction }];
    } catch {
      return [];
    }
  });
}

function lookUp(name: string, evaluateInside: (text: string) => unknown): unknown {
  try {
    // Asking for a global that Node alone has would end the run.
    return isLent(name) ? undefined : evaluateInside(name);
  } catch {
    // Most words in a program are keywords, properties or inner variables.
    return undefined;
  }
}

function isMadeByCode(value: unknown): value is AnyFunction {
  if (typeof value !== 'function' || isLent(value)) return false;
  return value.name.startsWith('bound ') || !/\[native code\]\s*\}\s*$/.test(`${value}`);
}
