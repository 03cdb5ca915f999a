/** The languages that run in the page. This is not in `golf.ts`, so that a sandbox's worker needs no puzzle's types. */
export type Language = 'javascript' | 'python' | 'ruby';
