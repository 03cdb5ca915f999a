// How Fairway writes a call to the function that it has found.

import type { Language } from '../screens/puzzle/golf-language';

/** The function that a run found in the golfer's code. */
export interface Callee {
  /** Empty if it has none. */
  name: string;
  /** How many arguments it takes, or -1 if it takes any number. */
  arity: number;
  /** In Ruby, a method takes round brackets and a lambda square ones. */
  isMethod: boolean;
}

/** Stands in until a run has found the function. */
export const UNKNOWN_CALLEE: Callee = { name: '', arity: -1, isMethod: false };

/** The name by which a call knows the function, whatever the code calls it. */
export const GOLFED = 'golfed';

/** If a function takes one argument and there are several values, it is called as a curried one, such as `a=>b=>…`. */
export function callText(language: Language, { name, arity, isMethod }: Callee, values: string[]): string {
  const groups = arity === 1 ? values : [values.join(', ')];
  const hasSquareBrackets = (at: number): boolean => language === 'ruby' && (at > 0 || !isMethod);
  return (name || GOLFED) + groups.map((group, at) => (hasSquareBrackets(at) ? `[${group}]` : `(${group})`)).join('');
}
