// Steps through the outcomes of the ties, and colours the keys.

import type { Outcomes } from '#wasm';
import { fairway } from '../api/fairway';
import type { Stage } from '../board/stage';
import type { Context } from '../ui/context';
import { checkbox, h, type Part, setText } from '../ui/dom';
import { explore } from '../ui/explore';
import { iconButton } from '../ui/icons';

const MOST_LISTED = 100;

export function doorknobExplorer({ session, words, announce }: Context<'doorknob'>, stage: Stage): Part {
  const [facts, position] = [h('p'), h('p')];
  const house = h('p', { class: 'unseen' });
  let outcomes: Outcomes | undefined;
  let puzzle: unknown;
  let index = 0;
  let isOn = false;

  const render = (): void => {
    const { solved } = session.analysis;
    if (solved && solved.puzzle !== puzzle) {
      [puzzle, outcomes, index] = [solved.puzzle, fairway.doorknob.outcomes(solved.puzzle, { limit: MOST_LISTED }), 0];
    }
    if (!outcomes) return;
    const rows = outcomes.houses[index] ?? [];
    stepper.hidden = !isOn;
    setText(facts, words.doorknob.chances(outcomes));
    setText(position, words.doorknob.outcome(index + 1, outcomes, rows.join('').split('F').length - 1));
    setText(house, words.doorknob.describeHouse(rows));
    stage.adjust({ outcome: isOn ? index : undefined });
  };
  const step = (by: number) => (): void => {
    const count = outcomes?.houses.length ?? 1;
    index = (index + by + count) % count;
    render();
    announce(position.textContent);
  };
  const stepper = h(
    'div',
    { class: 'row stepper' },
    iconButton('left', words.doorknob.previousOutcome, step(-1)),
    iconButton('right', words.doorknob.nextOutcome, step(1)),
    position,
    house,
  );
  const mark = checkbox(words.doorknob.markChances, (isChecked) => {
    isOn = isChecked;
    render();
  });
  const colour = checkbox(words.doorknob.colourKeys, (colourKeys) => stage.adjust({ colourKeys }));
  const part = explore(words, [facts, mark, stepper, colour], render);
  return { element: part.element, render: () => (isOn ? render() : part.render()) };
}
