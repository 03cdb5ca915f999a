import type { ComponentChildren, VNode } from 'preact';
import type { Kind } from '../engine/puzzle';
import type { Context } from './context';
import { statusLine } from './shown';

/** The one line of result or verdict, under the board. `children` say more about it. */
export function Status<K extends Kind>({
  context,
  children,
}: {
  context: Context<K>;
  children?: ComponentChildren;
}): VNode {
  const { text, verdict } = statusLine(context);
  const Extra = context.puzzle.board.controls?.Status;
  return (
    <div class={context.state.screen === 'answer' ? 'status judged' : 'status'}>
      <p class="result" part="status" data-verdict={verdict}>
        {text}
      </p>
      {Extra && <Extra {...context} />}
      {context.notice ? <p class="notice">{context.notice}</p> : children}
    </div>
  );
}
