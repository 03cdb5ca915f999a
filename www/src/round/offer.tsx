// What a newcomer to a puzzle is offered: its lessons, and on a hard day an easy hole to practise on.

import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { newSeed, practiceCode } from '../game/holes';
import type { KeptRecord } from '../storage/record';
import { Button, IconButton } from '../ui/controls';
import type { Entry, RoundContext } from './context';

const FIRST_HARD_LEVEL = 4;
/** The values of the saved field `taught.KIND`: the person has opened that puzzle's lessons, or won a hole of it. */
const AFTER_LESSONS = 'lessons';
const AFTER_WIN = 'yes';

/**
 * Returns the banner with the offer, if one is due, and notes what the person has learnt in `saved`, the round's own
 * record.
 */
export function useOffer(
  { course, say, open }: RoundContext,
  entry: Entry | undefined,
  saved: KeptRecord,
  onLearn: () => void,
): VNode | undefined {
  const field = `taught.${entry?.kind}`;
  const isDeclined = !!saved.state.taught;
  // This is read once for each hole, so that the offer does not vanish at a win and move the board.
  const taught = useMemo(() => saved.state[field], [entry?.key]);
  const isWon = entry?.result?.gaveUp === false;
  let learnt: string | undefined;
  if (course.is === 'lessons') learnt = taught ?? AFTER_LESSONS;
  else if (isWon) learnt = AFTER_WIN;
  useLayoutEffect(() => {
    if (learnt) saved.set({ [field]: learnt });
  }, [learnt, field]);

  if (!entry || course.is !== 'day' || isDeclined || taught === AFTER_WIN) return undefined;
  const isHard = course.level >= FIRST_HARD_LEVEL;
  if (taught && !isHard) return undefined;
  const practise = (): void => open(practiceCode({ level: 1, seed: newSeed() }, entry.kind));
  return (
    <div class={isHard && !taught ? 'banner offer of-two' : 'banner offer'}>
      <p>
        {[!taught && say.newHere, isHard && say.hardDay, !taught && say.offer(entry.name)].filter(Boolean).join(' ')}
      </p>
      {!taught && <Button onClick={onLearn}>{say.acceptOffer}</Button>}
      {isHard && <Button onClick={practise}>{say.easyPractice}</Button>}
      <IconButton icon="close" label={say.declineOffer} onClick={() => saved.set({ taught: 'declined' })} />
    </div>
  );
}
