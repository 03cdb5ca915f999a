// The scores of a round, the streak, and a few lines to share.

import type { Ref, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { homeOf, linkTo } from '../screens/addresses';
import { LocalLinkWarning } from '../screens/local-link-warning';
import { Button } from '../ui/controls';
import { CopyBox } from '../ui/copy-box';
import type { Entry, RoundContext } from './context';
import { codeOf } from './course';
import { isAtPar } from './progress';

/** A long streak reads thousands of records, so it is worked out a moment after the board appears. */
const STREAK_DELAY_MS = 100;

export function Scorecard({ round, heading }: { round: RoundContext; heading: Ref<HTMLHeadingElement> }): VNode {
  const { course, entries, today, progress, language, say } = round;
  const [timesShared, setTimesShared] = useState(0);
  const [isStreakDue, setIsStreakDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsStreakDue(true), STREAK_DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  const holesLeft = holesLeftIn(round);
  const isFinished = holesLeft === 0;
  return (
    <section class="scorecard" aria-labelledby="scorecard">
      <h2 id="scorecard" ref={heading} tabIndex={-1}>
        {say.scorecard}
      </h2>
      <table>
        <thead>
          <tr>
            {say.columns.map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {entries.map(({ key, name, par, result }) => (
            <tr key={key}>
              <th scope="row">{name}</th>
              <td>{par}</td>
              <td>
                {result && (
                  <span class={isAtPar(result) ? 'mark par' : 'mark'}>
                    {result.gaveUp ? say.gaveUp : result.strokes}
                  </span>
                )}
              </td>
              <td>{result?.hints || undefined}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="total">{isFinished ? totalOf(round) : say.holesLeft(holesLeft)}</p>
      {course.is === 'day' && <p>{isStreakDue ? say.streak(progress.streak(today)) : '\u00a0'}</p>}
      <div class="buttons">
        <Button class={isFinished ? 'primary' : undefined} onClick={() => setTimesShared(timesShared + 1)}>
          {say.share}
        </Button>
      </div>
      {timesShared > 0 && <LocalLinkWarning home={homeOf({ is: 'page' })} words={language.words} />}
      {timesShared > 0 && (
        <CopyBox
          key={timesShared}
          words={language.words}
          label={say.shared}
          rows={9}
          text={sharedText(round)}
          copiesAtOnce
        />
      )}
    </section>
  );
}

function holesLeftIn({ entries, progress }: RoundContext): number {
  return progress.requiredHoles(entries).filter(({ result }) => !result).length;
}

function totalOf({ entries, say }: RoundContext): string {
  const results = entries.flatMap(({ result }) => result ?? []);
  const played = results.filter(({ gaveUp }) => !gaveUp);
  const over = played.reduce((sum, { strokes, par }) => sum + strokes - par, 0);
  return say.total(played.length > 0 ? over : undefined, results.length - played.length);
}

/** The text to share. It says how far from par each hole was, but not what par is. */
function sharedText(round: RoundContext): string {
  const { course, entries, today, progress, say } = round;
  const home = homeOf({ is: 'page' });
  const streak = course.is === 'day' && course.date >= today ? progress.streak(today) : 0;
  const lines = [
    say.sharedTitle(course),
    ...entries.map((entry) => `${signOf(entry)} ${entry.name}: ${say.sharedScore(entry.result)}`),
    holesLeftIn(round) === 0 && totalOf(round),
    streak > 1 && say.streak(streak),
    // A path on this computer would open nowhere else.
    home?.protocol.startsWith('http') && linkTo(home, codeOf(course), false),
  ];
  return lines.filter(Boolean).join('\n');
}

function signOf({ result }: Entry): string {
  if (!result) return '⬜';
  if (result.gaveUp) return '🏳️';
  if (isAtPar(result)) return result.hints ? '🟩' : '⭐';
  return result.strokes - result.par > 2 ? '🟧' : '🟨';
}
