// The Golf screen once its editor has loaded, and what stands in for it until then.

import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Kind } from '../engine/puzzle';
import { type CreateEditor, GolfScreen } from '../golf';
import type { GolfProps } from '../screens/context';
import { Button } from '../ui/controls';
import type { Page } from './page';

/** The single file has no editor to load. */
export type LoadEditor = () => Promise<{ createEditor?: CreateEditor }>;

/** Shared, so that leaving Golf and coming back while it loads does not load it twice. */
let loading: ReturnType<LoadEditor> | undefined;
let editor: Awaited<ReturnType<LoadEditor>> | undefined;

type Props<K extends Kind> = GolfProps<K> & { page: Page; loadEditor: LoadEditor };

export function GolfLoader<K extends Kind>({ loadEditor, ...props }: Props<K>): VNode {
  const { words } = props.context;
  const [status, setStatus] = useState<'loading' | 'loaded' | 'failed'>('loading');
  const load = async (): Promise<void> => {
    setStatus('loading');
    try {
      loading ??= loadEditor();
      editor = await loading;
      setStatus('loaded');
    } catch (error) {
      console.warn('Fairway could not load its editor.', error);
      loading = undefined;
      setStatus('failed');
    }
  };
  useEffect(() => void (editor || load()), []);
  if (editor) return <GolfScreen {...props} createEditor={editor.createEditor} />;
  return (
    <div class="goal" role="status">
      <p>{status === 'failed' ? words.page.noPart : words.loading}</p>
      {status === 'failed' && <Button onClick={load}>{words.page.tryAgain}</Button>}
    </div>
  );
}
