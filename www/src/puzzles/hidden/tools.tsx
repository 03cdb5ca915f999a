// What a tap on a cell leaves there: a knob, or one of the two pencil marks.

import type { VNode } from 'preact';
import type { Context } from '../../screens/context';
import { Button } from '../../ui/controls';
import { ICONS, Icon } from '../../ui/icons';

const TOOLS = [
  { name: 'knob', outline: ICONS.act },
  { name: 'empty', outline: ICONS.close },
  { name: 'maybe', outline: ICONS.help },
] as const;

export function Tools({ state, host, puzzleWords, tool = 'knob', chooseTool }: Context<'hidden'>): VNode {
  const isOver = !!state.standing?.isOver;
  // In someone's article a swipe up or down scrolls, until the reader chooses one of the pencil marks.
  const takesSwipes = !isOver && (host.is === 'page' || tool !== 'knob');
  return (
    <div class={takesSwipes ? 'pencils takes-swipes' : 'pencils'} role="group" aria-label={puzzleWords.toolsLabel}>
      {TOOLS.map(({ name, outline }) => (
        <Button
          key={name}
          title={puzzleWords.tools[name]}
          aria-pressed={name === tool}
          isUnavailable={isOver}
          onClick={() => chooseTool(name)}
        >
          <Icon outline={outline} />
          <span>{puzzleWords.tools[name]}</span>
        </Button>
      ))}
    </div>
  );
}
