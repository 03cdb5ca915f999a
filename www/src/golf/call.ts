// How Fairway writes a call to the function that it has found.

import type { Language } from '../screens/puzzle/golf-language';

export interface Callee {
  /** Empty if it has none. */
  name: string;
  /** How many arguments it asks for. Any number is -1. */
  arity: number;
  /** In Ruby, a method takes round brackets and a lambda square ones. */
  isMethod: boolean;
}

/** Stands in until a run has found the function. */
export const UNKNOWN_CALLEE: Callee = { name: '', arity: -1, isMethod: false };

/** The name by which a call knows the function, whatever the code calls it. */
export const GOLFED = 'golfed';

/** A function of one argument that is owed two is taken to be curried, as in `a=>b=>…`. */
export function callText(language: Language, { name, arity, isMethod }: Callee, values: string[]): string {
  const groups = arity === 1 ? values : [values.join(', ')];
  const isSquare = (at: number): boolean => language === 'ruby' && (at > 0 || !isMethod);
  return (name || GOLFED) + groups.map((group, at) => (isSquare(at) ? `[${group}]` : `(${group})`)).join('');
}
