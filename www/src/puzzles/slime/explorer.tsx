// Why the network is worth finding: what its forks save, and how it grows with N.

import type { VNode } from 'preact';
import type { Context } from '../../screens/context';
import { Switch } from '../../ui/controls';
import { Explore } from '../../ui/explore';
import { Chart } from './chart';
import { useKnownPoints } from './use-points';

const STEINER_TREE_PROBLEM = 'https://en.wikipedia.org/wiki/Steiner_tree_problem';

export function Explorer(context: Context<'slime'>): VNode {
  const { store, state, stage, words, puzzleWords } = context;
  const known = useKnownPoints(context);
  const showTree = (isOn: boolean): void => {
    store.show({ is: isOn ? 'tree' : 'solution' });
    stage.scrollIntoView();
  };
  const [before, name, after] = puzzleWords.steiner;
  return (
    <Explore title={words.explore}>
      <Switch label={puzzleWords.tree.compare} isOn={state.showing.is === 'tree'} onChange={showTree} />
      <p class="hint">{puzzleWords.tree.explanation}</p>
      <Chart context={context} known={known} />
      <p>
        {before}
        <a href={STEINER_TREE_PROBLEM} target="_blank" rel="noreferrer">
          {name}
        </a>
        {after}
      </p>
    </Explore>
  );
}
