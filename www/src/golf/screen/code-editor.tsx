// The editor from golf.js, as a component.

import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { CreateEditor, Editor, EditorProps } from './editor';
import { PlainEditor } from './plain-editor';

/** The editor is made only once, so give this a `key` that changes whenever `language` or `isLocked` does. */
export function CodeEditor({ create, ...props }: EditorProps & { create: CreateEditor | undefined }): VNode {
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor>(undefined);
  useLayoutEffect(() => {
    if (parent.current) editor.current = create?.(parent.current, props);
    return () => editor.current?.destroy();
  }, []);
  useLayoutEffect(() => editor.current?.update(props));
  if (!create) return <PlainEditor {...props} />;
  return <div ref={parent} class={props.isLocked ? 'editor locked' : 'editor'} />;
}
