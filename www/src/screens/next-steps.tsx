// Where to go when a puzzle is over: another one like it, today's round, or Golf.

import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Kind } from '../engine/puzzle';
import { levelWithPar, newSeed, practiceCode, ROUND } from '../game/holes';
import { Button } from '../ui/controls';
import { homeOf, linkTo } from './addresses';
import type { Context } from './context';

export function NextSteps<K extends Kind>({ puzzle, state, host, words }: Context<K>): VNode | null {
  const { kind } = puzzle;
  const { openRound, openGolf } = host;
  const played = state.screen === 'answer' ? state.solved : undefined;
  const another = useMemo(() => {
    const level = host.level ?? (played ? levelWithPar(kind, puzzle.game.scoring.par(played)) : 1);
    return practiceCode({ level, seed: newSeed() }, kind);
  }, [played?.puzzle]);
  const home = host.is === 'page' ? undefined : homeOf(host);
  if (!openRound && !home) return null;

  const toRound = (label: string, code: string): VNode =>
    home ? (
      <a href={linkTo(home, code, false)} target="_blank" rel="noopener">
        {label}
      </a>
    ) : (
      <Button onClick={() => openRound?.(code)}>{label}</Button>
    );
  return (
    <div class="next-steps" role="group" aria-label={words.next.label}>
      {toRound(played ? words.next.another : words.next.tryOne, another)}
      {!host.isTodaysRound && toRound(words.next.today, ROUND)}
      {puzzle.golf && openGolf && <Button onClick={() => openGolf(kind)}>{words.next.golf}</Button>}
    </div>
  );
}
