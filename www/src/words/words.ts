import { english } from './english';

/** Everything that the interface says. Each language has this same shape, so none can miss a message. */
export type Words = typeof english;

export function wordsFor(_language: string | null): Words {
  return english;
}
