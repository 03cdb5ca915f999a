// The cells against N, with the lower bound under them. A screen reader has the same as a table.

import type { VNode } from 'preact';
import { useCallback, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Solved } from '../../engine/analyse';
import { withPuzzle } from '../../engine/puzzle';
import type { Context } from '../../screens/context';
import { Picture } from '../../screens/picture';
import { useVisibility } from '../../ui/hooks';
import { count } from './cells';
import type { english } from './english';
import { samplesOf } from './samples';
import { type KnownPoints, type Point, useMissingPoints } from './use-points';

/** The size of the picture, and the plot's edges within it. A unit is about a pixel on a phone. */
const WIDTH = 330;
const HEIGHT = 220;
const PLOT = { left: 8, right: 320, top: 22, bottom: 200 };

export function Chart({ context, known }: { context: Context<'slime'>; known: KnownPoints }): VNode {
  const { store, state, puzzleWords } = context;
  const root = useRef<HTMLDivElement>(null);
  const [pointed, setPointed] = useState<number>();
  useLayoutEffect(() => setPointed(undefined), [state.revision]);
  // There is no chart while the food has an error. An error in N alone keeps the known points, and so the chart.
  const solved = state.status === 'refused' && known.size === 0 ? undefined : state.picture?.solved;
  const foods = solved ? count(solved.puzzle.food) : 0;
  const samples = samplesOf(foods);
  useMissingPoints(context, known, samples, useVisibility(root) === 'in view');

  const current = state.solved && {
    n: state.solved.puzzle.n,
    size: state.solved.size,
    lowerBound: state.solved.lowerBound,
  };
  const pointAt = (n: number): Point | undefined => (n === current?.n ? current : known.get(n));
  const hasFailed = (n: number): boolean => known.has(n) && !known.get(n);
  const shown = [...new Set([...samples, current?.n ?? foods])].filter((n) => !hasFailed(n)).sort((a, b) => a - b);
  const points = shown.flatMap((n) => pointAt(n) ?? []);
  const done = samples.filter((n) => known.has(n)).length;
  const isComplete = done === samples.length;
  const captioned = pointed === undefined ? current : pointAt(pointed);

  const nearestN = (event: MouseEvent & { currentTarget: Element }): number => {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const x = (WIDTH * (event.clientX - left)) / width;
    const n = (foods * (x - PLOT.left)) / (PLOT.right - PLOT.left);
    return shown.reduce((best, other) => (Math.abs(other - n) < Math.abs(best - n) ? other : best), shown[0] ?? 0);
  };
  const setN = (n: number): void => store.edit({ n: n === foods ? '' : String(n) });
  const isEditable = state.mode === 'play';
  return (
    <div ref={root} class="chart" hidden={foods === 0}>
      <div aria-hidden="true">
        <p class="point-caption">
          {captioned && puzzleWords.chart.point(captioned.n, captioned.size, captioned.lowerBound)}
        </p>
        <div class="plot">
          {solved && <Inset solved={solved} />}
          <svg
            viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
            aria-hidden="true"
            class={isEditable ? 'pressable' : undefined}
            onClick={(event) => setN(nearestN(event))}
            onPointerMove={(event) => setPointed(event.pointerType === 'mouse' ? nearestN(event) : undefined)}
            onPointerLeave={() => setPointed(undefined)}
          >
            {foods > 0 && (
              <Plot points={points} foods={foods} chosen={current?.n} pointed={pointed} puzzleWords={puzzleWords} />
            )}
          </svg>
        </div>
        <p class="key hint">
          <span class="proven">{puzzleWords.chart.proven}</span>
          <span class="found">{puzzleWords.chart.found}</span>
          <span class="bound">{puzzleWords.chart.bound}</span>
        </p>
      </div>
      <p class="hint" aria-hidden={isComplete}>
        {isComplete ? isEditable && puzzleWords.chart.press : puzzleWords.chart.working(done, samples.length)}
      </p>
      <Table points={points} puzzleWords={puzzleWords} />
    </div>
  );
}

/** A small copy of the board, which is often scrolled out of sight when the chart is in view. */
function Inset({ solved }: { solved: Solved<'slime'> }): VNode {
  const board = useCallback(() => {
    const made = withPuzzle('slime', solved.puzzle, (opened) => opened.board(undefined, solved.solution.cells));
    // The arrangement for a game is used because it has no numbers on its axes.
    made.arrangeForGame();
    return made;
  }, [solved]);
  return <Picture board={board} />;
}

interface PlotProps {
  points: Point[];
  foods: number;
  /** The puzzle's N, and the one under the mouse. */
  chosen: number | undefined;
  pointed: number | undefined;
  puzzleWords: typeof english;
}

function Plot({ points, foods, chosen, pointed, puzzleWords }: PlotProps): VNode {
  const { left, right, top, bottom } = PLOT;
  const largestSize = Math.max(1, ...points.map(({ size }) => size));
  const x = (n: number): number => left + ((right - left) * n) / foods;
  const y = (cells: number): number => bottom - ((bottom - top) * cells) / largestSize;
  const verticalAt = (n: number): string => `M${x(n)} ${top}V${bottom}`;
  const line = (measure: 'size' | 'lowerBound'): string =>
    `M${left} ${bottom}${points.map((point) => `L${x(point.n)} ${y(point[measure])}`).join('')}`;
  return (
    <>
      <path class="axis" d={`M${left} ${top}V${bottom}H${right}`} />
      {pointed !== undefined && <path class="pointed" d={verticalAt(pointed)} />}
      {chosen !== undefined && <path class="chosen" d={verticalAt(chosen)} />}
      <path class="bound" d={line('lowerBound')} />
      <path class="found" d={line('size')} />
      {points.map(({ n, size, lowerBound }) => (
        <circle key={n} class={size === lowerBound ? 'proven' : 'found'} cx={x(n)} cy={y(size)} r={3.5} />
      ))}
      <text x={left} y={top - 8}>
        {puzzleWords.chart.scale(largestSize)}
      </text>
      <text x={left} y={HEIGHT - 4}>
        0
      </text>
      <text x={right} y={HEIGHT - 4} text-anchor="end">
        {puzzleWords.chart.figure(foods)}
      </text>
      <text x={(left + right) / 2} y={HEIGHT - 4} text-anchor="middle">
        {puzzleWords.count}
      </text>
    </>
  );
}

function Table({ points, puzzleWords: { chart } }: Pick<PlotProps, 'points' | 'puzzleWords'>): VNode {
  return (
    <div class="visually-hidden">
      <table>
        <caption>{chart.title}</caption>
        <tr>
          {chart.columns.map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
        {points.map(({ n, size, lowerBound }) => (
          <tr key={n}>
            <th scope="row">{n}</th>
            <td>{size}</td>
            <td>{lowerBound}</td>
            <td>{size === lowerBound ? chart.yes : chart.no}</td>
          </tr>
        ))}
      </table>
    </div>
  );
}
