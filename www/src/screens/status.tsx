import type { ComponentChildren, VNode } from 'preact';
import type { Kind } from '../engine/puzzle';
import { NoticeArea } from '../ui/notice-area';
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
    <>
      <div class="status">
        <p class="result" part="status" data-verdict={verdict}>
          {text}
        </p>
        {Extra && <Extra {...context} />}
        {children}
      </div>
      <NoticeArea notices={context.host.notices} words={context.words} />
    </>
  );
}
