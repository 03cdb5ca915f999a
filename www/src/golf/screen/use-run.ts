// Runs a program whenever it or its cases change.

import { useEffect, useState } from 'preact/hooks';
import type { Kind } from '../../engine/puzzle';
import type { Notifier } from '../../notifier';
import type { KeptRecord } from '../../storage/record';
import { LANGUAGES } from '../languages';
import type { GolfParts } from '../parts';
import type { Program } from '../program';
import { findOtherWay } from '../run/other-way';
import { testerOf } from '../run/tester';
import { type Cases, type Report, runTrial, type Tester } from '../run/trial';
import type { RunJob } from '../sandbox/runner';
import type { Unavailable } from '../sandbox/worker-pool';
import { RunningRecord } from './running-record';

const REPORT_EVERY_MS = 150;
/** The time limit while other ways of calling the code are tried. Code that is called wrongly may well never end. */
const OTHER_WAY_LIMIT_MS = 2000;

export interface RunRequest<K extends Kind> {
  kind: K;
  program: Program;
  cases: Cases<K>;
  limitMs: number;
}

/** How a request stands. `interrupted` means that a tab died, or was closed, while it ran this code. */
export type Run<K extends Kind> = { request: RunRequest<K> } & (
  | { is: 'interrupted' }
  | { is: 'unavailable'; error: Unavailable }
  | { is: 'reported'; report: Report<K>; otherWay?: Program | undefined }
);

interface Options {
  /** Whose program it is. A linked one waits until the person calls `start`. */
  role: 'own' | 'linked' | 'shortest';
  /** The code that each tab is running, on record until the run ends. */
  running: KeptRecord;
}

/** Gives the latest state of a run, which may still be that of an earlier request. */
export function useRun<K extends Kind>(
  { Runner, Unavailable }: GolfParts,
  request: RunRequest<K> | undefined,
  { role, running }: Options,
): { run: Run<K> | undefined; isAsked: boolean; start(): void } {
  const [run, setRun] = useState<Run<K>>();
  const [asked, setAsked] = useState<{ request: RunRequest<K> | undefined }>();
  const isAsked = !!request && asked?.request === request;

  useEffect(() => {
    if (!request || (role === 'linked' && !isAsked)) return undefined;
    const { kind, program } = request;
    const controller = new AbortController();
    const { signal } = controller;
    const runner = Runner.of(program.language);
    const key = `${kind}.${program.language}`;
    const record = new RunningRecord(running, role === 'shortest' ? `${key}.best` : key, program.code);
    const publish = (latest: Run<K>): void => {
      if (!signal.aborted) setRun(latest);
    };

    const work = async (runJob: RunJob): Promise<void> => {
      if (!isAsked && record.isOnRecord) {
        publish({ request, is: 'interrupted' });
        await waitUntil(() => !record.isOnRecord, running, signal);
      }
      // A linked program is not recorded. It never starts by itself, and would hide the record of the golfer's own.
      const endRecord = role === 'linked' ? undefined : record.begin(() => runner.busyMs);
      try {
        const report = await tryProgram(request, runJob, publish);
        if (!report || role !== 'own') return;
        const testerFor = (other: Program): Tester<K> => testerOf(kind, other, runJob, OTHER_WAY_LIMIT_MS);
        const otherWay = await findOtherWay(kind, program, request.cases, report, testerFor);
        if (otherWay) publish({ request, is: 'reported', report, otherWay });
      } finally {
        endRecord?.();
      }
    };

    const begin = async (): Promise<void> => {
      try {
        // A tab in the background sees only the edits that another tab makes, so it waits until it is shown.
        await waitUntil(() => !document.hidden, VISIBILITY, signal);
        await runner.run(signal, work);
      } catch (thrown) {
        if (signal.aborted) return;
        if (!(thrown instanceof Unavailable)) console.error(thrown);
        const error = thrown instanceof Unavailable ? thrown : new Unavailable('start', thrown);
        publish({ request, is: 'unavailable', error });
      }
    };
    const pause = setTimeout(begin, isAsked ? 0 : LANGUAGES[program.language].pauseMs);
    return () => {
      clearTimeout(pause);
      controller.abort();
    };
  }, [request, asked]);

  const start = (): void => {
    setRun(undefined);
    setAsked({ request });
  };
  return { run, isAsked, start };
}

/** Publishes the first failure and the end at once, and the progress between them now and then. */
async function tryProgram<K extends Kind>(
  request: RunRequest<K>,
  runJob: RunJob,
  publish: (run: Run<K>) => void,
): Promise<Report<K> | undefined> {
  const { kind, program, cases, limitMs } = request;
  let latest: Report<K> | undefined;
  let timer = 0;
  const publishLatest = (): void => {
    clearTimeout(timer);
    timer = 0;
    if (latest) publish({ request, is: 'reported', report: latest });
  };
  try {
    for await (const report of runTrial(testerOf(kind, program, runJob, limitMs), cases)) {
      const isNews = report.isDone || report.failure !== latest?.failure;
      latest = report;
      if (isNews) publishLatest();
      else timer ||= setTimeout(publishLatest, REPORT_EVERY_MS);
    }
  } finally {
    clearTimeout(timer);
  }
  return latest;
}

type Source = Pick<Notifier, 'subscribe'>;

const VISIBILITY: Source = {
  subscribe(listener) {
    document.addEventListener('visibilitychange', listener);
    return () => document.removeEventListener('visibilitychange', listener);
  },
};

async function waitUntil(isMet: () => boolean, source: Source, signal: AbortSignal): Promise<void> {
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
