import { useEffect, useMemo, useRef, useState } from 'preact/hooks';

/** Work that took longer than this would make typing lag. */
const SLOW_MS = 150;
const PAUSE_MS = 500;

/** Like `useMemo`, but once the work has been slow, it waits for a pause in the changes. Meanwhile it has no value. */
export function usePacedMemo<T>(work: () => T, inputs: unknown[]): { value: T | undefined; isWaiting: boolean } {
  const wasSlow = useRef(false);
  const change = useMemo(() => ({ mustWait: wasSlow.current }), inputs);
  const [pausedAt, setPausedAt] = useState<object>();
  useEffect(() => {
    const timer = change.mustWait ? setTimeout(() => setPausedAt(change), PAUSE_MS) : 0;
    return () => clearTimeout(timer);
  }, [change]);
  const isWaiting = change.mustWait && pausedAt !== change;
  const value = useMemo(() => {
    if (isWaiting) return undefined;
    const start = performance.now();
    const result = work();
    wasSlow.current = performance.now() - start > SLOW_MS;
    return result;
  }, [change, isWaiting]);
  return { value, isWaiting };
}
