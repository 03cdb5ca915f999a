// Runs a program whenever it or its cases change.

import { useEffect, useRef, useState } from 'preact/hooks';
import type { Kind, PuzzleOf } from '../../engine/puzzle';
import type { SavedFields } from '../../storage/saved-fields';
import { LANGUAGES } from '../languages';
import { type Program, valuesOf } from '../program';
import { judgeReply, type Result } from '../run/result';
import { type Report, runTrial, type Suspects, suspectsIn } from '../run/trial';
import { Runner, Unavailable } from '../sandbox/runner';
import { RunningRecord } from './running';

const REPORT_EVERY_MS = 100;

export interface Request<K extends Kind> {
  kind: K;
  program: Program;
  cases: PuzzleOf<K>[];
  limitMs: number;
}

/** How a request stands. `held` means that a tab died, or was closed, while it ran this code. */
export type Run<K extends Kind> = { request: Request<K> } & (
  | { is: 'held' }
  | { is: 'unavailable'; error: Unavailable }
  | { is: 'reported'; report: Report<K> }
);

interface Options {
  /** Whether to wait until the person asks, which they do by calling `start`. */
  isOnlyOnRequest: boolean;
  /** The code that each tab is running, on record until the run ends. */
  running: SavedFields;
}

/** The latest news, which may be of an earlier request. */
export function useRun<K extends Kind>(
  request: Request<K> | undefined,
  { isOnlyOnRequest, running }: Options,
): { run: Run<K> | undefined; isAsked: boolean; start(): void } {
  const [run, setRun] = useState<Run<K>>();
  const [asked, setAsked] = useState<{ request: Request<K> | undefined }>();
  const suspects = useRef<Suspects<K>>(undefined);
  const isAsked = !!request && asked?.request === request;

  // Suspects are places in the list of cases.
  useEffect(() => {
    suspects.current &&= { ...suspects.current, indices: [] };
  }, [request?.cases]);

  useEffect(() => {
    if (!request || (isOnlyOnRequest && !isAsked)) return undefined;
    const { kind, program, cases, limitMs } = request;
    const { code, language } = program;
    const [life, runner] = [new AbortController(), Runner.of(language)];
    const record = new RunningRecord(running, `${kind}.${language}`, code);
    const { signal } = life;
    let [latest, reportTimer]: [Report<K> | undefined, number] = [undefined, 0];
    const publish = (): void => {
      clearTimeout(reportTimer);
      reportTimer = 0;
      if (latest && !signal.aborted) setRun({ request, is: 'reported', report: latest });
    };

    const work: Parameters<Runner['run']>[1] = async (call) => {
      if (!isAsked && record.isOnRecord) {
        setRun({ request, is: 'held' });
        await until(() => !record.isOnRecord, running, signal);
      }
      const test = async (puzzle: PuzzleOf<K>): Promise<Result<K>> => {
        const values = JSON.stringify(valuesOf(kind, program, puzzle));
        return judgeReply(kind, puzzle, program, await call({ code, values, limitMs }));
      };
      // A linked program never starts by itself, and must not hide the record of the person's own.
      const end = isOnlyOnRequest ? undefined : record.begin(() => runner.busyMs);
      try {
        for await (latest of runTrial(kind, cases, test, suspects.current))
          reportTimer ||= setTimeout(publish, REPORT_EVERY_MS);
      } finally {
        end?.();
        if (latest) suspects.current = suspectsIn(latest, suspects.current);
      }
      publish();
    };

    const begin = async (): Promise<void> => {
      try {
        // A tab in the background only follows the edits of another.
        await until(() => !document.hidden, VISIBILITY, signal);
        await runner.run(signal, work);
      } catch (error) {
        if (signal.aborted) return;
        latest = undefined;
        if (!(error instanceof Unavailable)) console.error(error);
        setRun({
          request,
          is: 'unavailable',
          error: error instanceof Unavailable ? error : new Unavailable('start', error),
        });
      }
    };
    const pause = setTimeout(begin, isAsked ? 0 : LANGUAGES[language].pauseMs);
    return () => {
      clearTimeout(pause);
      life.abort();
    };
  }, [request, asked]);

  const start = (): void => {
    setRun(undefined);
    setAsked({ request });
  };
  return { run, isAsked, start };
}

interface Source {
  subscribe(listener: () => void): () => void;
}

const VISIBILITY: Source = {
  subscribe(listener) {
    document.addEventListener('visibilitychange', listener);
    return () => document.removeEventListener('visibilitychange', listener);
  },
};

async function until(isMet: () => boolean, source: Source, signal: AbortSignal): Promise<void> {
  while (!isMet() && !signal.aborted) {
    let unsubscribe = (): void => undefined;
    await new Promise<void>((resolve) => {
      unsubscribe = source.subscribe(resolve);
      signal.addEventListener('abort', () => resolve());
    });
    unsubscribe();
  }
  signal.throwIfAborted();
}
