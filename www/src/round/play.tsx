// The holes, one on the board at a time, with the scorecard beside them.

import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Kind } from '../engine/puzzle';
import { ROUND } from '../game/holes';
import { PUZZLES } from '../puzzles';
import type { Host } from '../screens/context';
import { accentStyle } from '../screens/widget';
import { KEYS } from '../storage/keys';
import { Button } from '../ui/controls';
import { useLatest, useObserved, useRenderAgain } from '../ui/hooks';
import { Icon } from '../ui/icons';
import type { Entry, RoundContext } from './context';
import { attributesOf, codeOf, holesOf } from './course';
import type { RoundHost, ShowHole } from './host';
import { MoreRounds } from './more-rounds';
import { useOffer } from './offer';
import { RoundOnPaper } from './paper';
import { isAtPar } from './progress';
import { Scorecard } from './scorecard';

type Props = Omit<RoundContext, 'entries' | 'language'> & {
  page: RoundHost;
  /** The hole that the address names. */
  first: Kind | undefined;
  showHole: ShowHole;
};

export function Play({ page, first, showHole, ...props }: Props): VNode | null {
  const { course, today, progress, say, open } = props;
  const { language, hole: asked } = page.state;
  const saved = page.storage.record(KEYS.round);
  const { from = ROUND } = useObserved(saved);
  useObserved(page.storage);
  const holes = useMemo(() => holesOf(course), []);
  const renderAgain = useRenderAgain();
  useLayoutEffect(() => {
    const stops = holes.map((hole) => progress.gameOf(hole).subscribe(() => renderAgain()));
    return () => stops.forEach((stop) => void stop());
  }, []);
  const entries: Entry[] = holes.map((hole, index) => ({
    ...hole,
    name: (course.is === 'lessons' && say.lessons[hole.kind][index]?.name) || language.own[hole.kind].name,
    result: progress.resultOf(hole.key),
  }));
  const round: RoundContext = { ...props, entries, language };

  // The hole that was on the board last, or the one that is asked for, or else the first that is still to play.
  const [key, setKey] = useState(() => {
    const last = entries.find(({ key }) => key === saved.state.hole);
    const named = course.is === 'lessons' ? undefined : entries.find(({ kind }) => kind === first);
    return (last ?? named ?? entries.find(({ result }) => !result))?.key;
  });
  // The lessons lead back to the hole that they were taken from.
  const remember = (hole: string | undefined): void => void (course.is !== 'lessons' && saved.set({ hole }));
  const at = Math.max(
    0,
    entries.findIndex((entry) => entry.key === key),
  );
  const entry = entries[at];
  const turnTo = (hole: string | undefined): void => {
    setKey(hole);
    remember(hole);
  };
  useLayoutEffect(() => void (holes.some((hole) => hole.key === asked?.key) && turnTo(asked?.key)), [asked]);
  // Merely to look at a round leaves no record.
  const isBegun = !!entry && !!progress.gameOf(entry).score;
  useLayoutEffect(() => void (isBegun && remember(entry.key)), [isBegun]);
  const learn = (): void => {
    remember(entry?.key);
    if (entry) open(codeOf({ is: 'lessons', kind: entry.kind }));
  };
  const offer = useOffer(round, entry, saved, learn);

  const [strip, card] = [useRef<HTMLDivElement>(null), useRef<HTMLHeadingElement>(null)];
  const next = useLatest<NonNullable<Host['next']>>(() => {
    if (!entry || !progress.resultOf(entry.key)) return undefined;
    const waiting = [...entries.slice(at + 1), ...entries].find(({ key }) => !progress.resultOf(key));
    const goOn = (): void => {
      turnTo(waiting?.key);
      // The button is about to go, and would take the focus with it.
      strip.current?.querySelectorAll('button')[waiting ? entries.indexOf(waiting) : 0]?.focus();
    };
    if (waiting) return { label: say.next, go: goOn };
    if (course.is === 'lessons') return { label: say.toRound, go: () => open(from) };
    return { label: say.toScore, go: () => card.current?.focus() };
  });

  if (!entry) return null;
  const { kind } = entry;
  const above = offer || (course.is === 'lessons' && <p class="banner">{say.lessons[kind][at]?.caption}</p>);
  const offers: Partial<Host> = {
    isRound: true,
    isTodaysRound: course.is === 'day' && course.date === today,
    level: course.is === 'lessons' ? undefined : course.level,
    hole: attributesOf(course),
    next: () => next.current(),
  };
  return (
    <div class={above ? 'round with-banner' : 'round'}>
      <div class="playing">
        <h2>{say.title(course, language.own)}</h2>
        <div ref={strip} class="holes" role="group" aria-label={say.holes}>
          {entries.map((each) => (
            <HoleButton
              key={each.key}
              round={round}
              entry={each}
              isChosen={each === entry}
              onClick={() => turnTo(each.key)}
            />
          ))}
        </div>
        {above}
        {showHole(progress.gameOf(entry), offers)}
      </div>
      <div class="beside">
        {course.is !== 'lessons' && <Scorecard round={round} heading={card} />}
        <MoreRounds round={round} kind={kind} onLearn={learn} />
        <RoundOnPaper {...round} />
      </div>
    </div>
  );
}

function HoleButton(props: { round: RoundContext; entry: Entry; isChosen: boolean; onClick(): void }): VNode {
  const { kind, name, result } = props.entry;
  const mark = result && props.round.say.mark(result);
  return (
    <Button class="accented" style={accentStyle(PUZZLES[kind])} aria-pressed={props.isChosen} onClick={props.onClick}>
      {!result && <Icon outline={PUZZLES[kind].icon} />}
      {name}
      {result && (
        <b class={isAtPar(result) ? 'mark par' : 'mark'} role="img" aria-label={mark} title={mark}>
          {result.gaveUp ? '–' : !isAtPar(result) && mark}
        </b>
      )}
    </Button>
  );
}
