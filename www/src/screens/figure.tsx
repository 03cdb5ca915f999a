// A picture in an article: the board, and its caption.

import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Kind } from '../engine/puzzle';
import { errorIn } from '../store/state';
import type { Context } from './context';
import { useFaults } from './faults';
import { FigureOnPaper } from './paper';
import { useStaticCanvas } from './picture';
import { usePicture } from './use-picture';
import { useTreeCaption } from './use-tree-caption';

export function Figure<K extends Kind>(context: Context<K>): VNode {
  const { state, stage, host, words, puzzleWords } = context;
  const { canvas, probe } = useStaticCanvas(stage, useFaults(context).marks.cells);
  const description = usePicture(context);
  const treeCaption = useTreeCaption(context);
  const descriptionId = useId();
  const error = errorIn(state);
  return (
    <>
      <figure>
        <div class={error ? 'stage stale' : 'stage'} part="board">
          <canvas
            ref={canvas}
            role="img"
            aria-label={host.caption || puzzleWords.name}
            aria-describedby={descriptionId}
          />
          <span ref={probe} class="theme-probe" />
          <p hidden id={descriptionId}>
            {treeCaption} {description}
          </p>
        </div>
        {error && (
          <p class="error" role="alert">
            {words.error(error)}
          </p>
        )}
        {host.caption && <figcaption part="caption">{host.caption}</figcaption>}
      </figure>
      <FigureOnPaper {...context} />
    </>
  );
}
