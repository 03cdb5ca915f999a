// What the build provides to the Golf screen.

/** Whether this is fairway.html, which has no files beside it. */
declare const IS_SINGLE_FILE: boolean;

/** The files of each interpreter that is served, its worker's script first. */
declare const RUNTIMES: Partial<
  Record<string, { version: string; licence: string; files: { name: string; size: number }[] }>
>;

/** The script of the worker that runs JavaScript. */
declare const JAVASCRIPT_WORKER: string;

/** The screen's bundled style sheet. */
declare const GOLF_CSS: string;

declare module '*.html' {
  const text: string;
  export default text;
}
