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
  linkedKind: Kind | undefined;
  showHole: ShowHole;
};

export function Play({ page, linkedKind, showHole, ...props }: Props): VNode | null {
  const { course, today, progress, say, open } = props;
  const { language, hole: askedHole } = page.state;
  const saved = page.storage.record(KEYS.round);
  const { from: roundBeforeLessons = ROUND } = useObserved(saved);
  useObserved(page.storage);
  const holes = useMemo(() => holesOf(course), []);
  const renderAgain = useRenderAgain();
  useLayoutEffect(() => {
    const stops = holes.map((hole) => progress.gameOf(hole).subscribe(() => renderAgain()));
    return () => {
      for (const stop of stops) stop();
    };
  }, []);
  const entries: Entry[] = holes.map((hole, index) => ({
    ...hole,
    name: (course.is === 'lessons' && say.lessons[hole.kind][index]?.name) || language.puzzleWords[hole.kind].name,
    result: progress.resultOf(hole.key),
  }));
  const round: RoundContext = { ...props, entries, language };

  // It opens at the hole that was on the board last, or else the one that the address names, or else the first that is
  // still to play.
  const [key, setKey] = useState(() => {
    const last = entries.find(({ key }) => key === saved.state.hole);
    const named = course.is === 'lessons' ? undefined : entries.find(({ kind }) => kind === linkedKind);
    return (last ?? named ?? entries.find(({ result }) => !result))?.key;
  });
  // A lesson is never remembered, so that the lessons lead back to the hole that they were opened from.
  const remember = (hole: string | undefined): void => {
    if (course.is !== 'lessons') saved.set({ hole });
  };
  const found = entries.findIndex((each) => each.key === key);
  const at = Math.max(0, found);
  const entry = entries[at];
  const turnTo = (hole: string | undefined): void => {
    setKey(hole);
    remember(hole);
  };
  useLayoutEffect(() => {
    if (holes.some((hole) => hole.key === askedHole?.key)) turnTo(askedHole?.key);
  }, [askedHole]);
  // A hole is remembered only once it is begun, so that looking at a round saves nothing.
  const isBegun = !!entry && !!progress.gameOf(entry).score;
  useLayoutEffect(() => {
    if (isBegun) remember(entry.key);
  }, [isBegun]);
  const learn = (): void => {
    remember(entry?.key);
    if (entry) open(codeOf({ is: 'lessons', kind: entry.kind }));
  };
  const offer = useOffer(round, entry, saved, learn);

  const holeButtons = useRef<HTMLDivElement>(null);
  const scorecardHeading = useRef<HTMLHeadingElement>(null);
  const next = useLatest<NonNullable<Host['next']>>(() => {
    if (!entry || !progress.resultOf(entry.key)) return undefined;
    const unplayed = [...entries.slice(at + 1), ...entries].find(({ key }) => !progress.resultOf(key));
    const goOn = (): void => {
      turnTo(unplayed?.key);
      // The button is about to go, and would take the focus with it.
      holeButtons.current?.querySelectorAll('button')[unplayed ? entries.indexOf(unplayed) : 0]?.focus();
    };
    if (unplayed) return { label: say.next, go: goOn };
    if (course.is === 'lessons') return { label: say.toRound, go: () => open(roundBeforeLessons) };
    return { label: say.toScore, go: () => scorecardHeading.current?.focus() };
  });

  if (!entry) return null;
  const { kind } = entry;
  const banner = offer || (course.is === 'lessons' && <p class="banner">{say.lessons[kind][at]?.caption}</p>);
  const hostOptions: Partial<Host> = {
    isRound: true,
    isTodaysRound: course.is === 'day' && course.date === today,
    level: course.is === 'lessons' ? undefined : course.level,
    hole: attributesOf(course),
    next: () => next.current(),
  };
  return (
    <div class={banner ? 'round with-banner' : 'round'}>
      <div class="playing">
        <h2>{say.title(course, language.puzzleWords)}</h2>
        <div ref={holeButtons} class="holes" role="group" aria-label={say.holes}>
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
        {banner}
        {showHole(progress.gameOf(entry), hostOptions)}
      </div>
      <div class="beside">
        {course.is !== 'lessons' && <Scorecard round={round} heading={scorecardHeading} />}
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
