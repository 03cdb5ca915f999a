// The Golf screen once its parts have loaded, and what stands in for it until then.

import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Kind } from '../engine/puzzle';
import { type GolfParts, GolfScreen } from '../golf';
import type { GolfProps } from '../screens/context';
import { Button } from '../ui/controls';
import type { Page } from './page';

export type LoadGolf = () => Promise<{ parts: GolfParts }>;

/** Shared, so that leaving Golf and coming back while it loads does not load it twice. */
let loading: ReturnType<LoadGolf> | undefined;
let parts: GolfParts | undefined;

type Props<K extends Kind> = GolfProps<K> & { page: Page; loadGolf: LoadGolf };

export function GolfLoader<K extends Kind>({ loadGolf, ...props }: Props<K>): VNode {
  const { words } = props.context;
  const [status, setStatus] = useState<'loading' | 'loaded' | 'failed'>('loading');
  const load = async (): Promise<void> => {
    setStatus('loading');
    try {
      loading ??= loadGolf();
      parts = (await loading).parts;
      setStatus('loaded');
    } catch (error) {
      console.warn('Fairway could not load the Golf screen.', error);
      loading = undefined;
      setStatus('failed');
    }
  };
  useEffect(() => {
    if (!parts) void load();
  }, []);
  if (parts) return <GolfScreen {...props} parts={parts} />;
  return (
    <div class="goal" role="status">
      <p>{status === 'failed' ? words.page.noPart : words.loading}</p>
      {status === 'failed' && <Button onClick={load}>{words.page.tryAgain}</Button>}
    </div>
  );
}
