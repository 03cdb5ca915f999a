// The ways to other rounds: the calendar, practice, and the teaching boards.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Kind } from '../engine/puzzle';
import { LEVELS, ROUND } from '../game/holes';
import { Button, LabelledSelect } from '../ui/controls';
import { Calendar } from './calendar';
import type { RoundContext } from './context';
import { codeOf, newPractice } from './course';

/** `kind` is that of the hole in view. */
export function MoreRounds({ round, kind, onLearn }: { round: RoundContext; kind: Kind; onLearn(): void }): VNode {
  const { course, today, language, say, open } = round;
  const [level, setLevel] = useState(course.is === 'lessons' ? 1 : course.level);
  const isToday = course.is === 'day' && course.date === today;
  const [isCalendarOpen, setIsCalendarOpen] = useState(course.is === 'day' && !isToday);
  return (
    <section aria-labelledby="more-rounds">
      <h2 id="more-rounds">{say.more}</h2>
      <div class="buttons">
        <LabelledSelect
          label={say.level}
          options={Object.fromEntries(LEVELS.map((each) => [each, say.levelName(each)]))}
          value={String(level)}
          onChange={(chosen) => setLevel(Number(chosen))}
        />
        <Button onClick={() => open(codeOf(newPractice(level)))}>{say.practise}</Button>
      </div>
      <div class="buttons">
        {!isToday && <Button onClick={() => open(ROUND)}>{say.playToday}</Button>}
        {course.is !== 'lessons' && <Button onClick={onLearn}>{say.learn(language.puzzleWords[kind].name)}</Button>}
      </div>
      <details open={isCalendarOpen} onToggle={(event) => setIsCalendarOpen(event.currentTarget.open)}>
        <summary>{say.earlierDays}</summary>
        {isCalendarOpen && <Calendar {...round} />}
      </details>
    </section>
  );
}
