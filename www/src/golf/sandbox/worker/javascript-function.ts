// Which function of a golfer's JavaScript is the one to call.

import { isProvided } from './javascript-globals';

type AnyFunction = (...values: unknown[]) => unknown;

export interface FoundFunction {
  name: string;
  value: AnyFunction;
}

const NAME = /[\p{ID_Start}$_][\p{ID_Continue}$]*/gu;
const ARROW_AT_START = /(?<=(^|[\n;])\s*)(async )?([\p{ID_Continue}$]+|\((?<parameters>.*?)\)) *=>/gu;

/**
 * The last function that the code defines, passing over those that another of them uses.
 * `lastValue` is the value of its last statement, and `evaluateInside` evaluates text in its scope.
 */
export function findFunction(
  code: string,
  lastValue: unknown,
  evaluateInside: (text: string) => unknown,
): FoundFunction | undefined {
  const named = [...new Set(code.match(NAME))].flatMap((name) => {
    const value = lookUp(name, evaluateInside);
    return isMadeByCode(value) ? [{ name, value }] : [];
  });
  const isUnnamed = named.length === 0 || (isMadeByCode(lastValue) && !named.some(({ value }) => value === lastValue));
  if (typeof lastValue === 'function' && isUnnamed) return { name: '', value: lastValue as AnyFunction };

  const functions = [...named, ...unnamedArrowsIn(code, evaluateInside)];
  // One whose source is not in the code was made from the others, as by `bind`.
  const positionOf = ({ value }: FoundFunction): number =>
    code.includes(`${value}`) ? code.lastIndexOf(`${value}`) : code.length;
  functions.sort((a, b) => positionOf(a) - positionOf(b));
  const isUsed = ({ name, value }: FoundFunction): boolean =>
    functions.some((other) => other.value !== value && `${other.value}`.match(NAME)?.includes(name));
  return functions.findLast((each) => !isUsed(each)) ?? functions.at(-1);
}

/**
 * The arrow functions that stand alone as statements. `eval` gives only the value of the last statement, so they are
 * made again from their source.
 */
function unnamedArrowsIn(code: string, evaluateInside: (text: string) => unknown): FoundFunction[] {
  return [...code.matchAll(ARROW_AT_START)].flatMap(({ index, groups }) => {
    try {
      // These throw unless the brackets hold valid parameters, and the code before the arrow is whole statements.
      Function(groups?.parameters ?? '', '');
      Function(code.slice(0, index));
      // The engine's parser finds where the function ends. The generator stops at `yield`, so no later code runs.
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
    return isProvided(name) ? undefined : evaluateInside(name);
  } catch {
    // Most words in a program are keywords, properties or inner variables.
    return undefined;
  }
}

function isMadeByCode(value: unknown): value is AnyFunction {
  if (typeof value !== 'function' || isProvided(value)) return false;
  return value.name.startsWith('bound ') || !/\[native code\]\s*\}\s*$/.test(`${value}`);
}
