// What our network saves against the spanning tree of the same foods.

import { slimeTreeCells } from '#wasm';
import type { Solved } from '../../engine/analyse';
import { guard } from '../../engine/instance';
import type { english } from './english';

/** With more foods, the whole dish shows the tree only as thin lines. */
const MAX_FOODS_WITHOUT_ZOOM = 250;

export function treeCaption({ puzzle: { food, n }, solution, size }: Solved<'slime'>, words: typeof english): string {
  if (n < 2) return words.tree.tooFew;
  const treeSize = guard(() => slimeTreeCells(food, solution.cells));
  const caption = words.tree.sizes(treeSize, size);
  return n > MAX_FOODS_WITHOUT_ZOOM ? `${caption} ${words.tree.zoomIn}` : caption;
}
