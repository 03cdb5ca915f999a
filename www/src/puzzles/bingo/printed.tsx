// The calls and the card, on paper.

import type { VNode } from 'preact';
import type { Shown } from '../../screens/puzzle/board';
import { facts, isCentre, printCalls } from './card';
import type { english } from './english';

export function printed({ puzzle: { calls, pattern }, answer }: Shown<'bingo'>, words: typeof english): VNode {
  const isPainted = (row: number, column: number): boolean => Array.isArray(pattern) && pattern[row]?.[column] === 'x';
  return (
    <>
      <p class="calls">{printCalls(calls)}</p>
      <table class="card">
        <thead>
          <tr>
            {facts().letters.map((letter) => (
              <th key={letter}>{letter}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {answer.map((numbers, row) => (
            <tr key={row}>
              {numbers.map((number, column) => (
                <td key={column} class={isPainted(row, column) ? 'painted' : undefined}>
                  {number || (isCentre([row, column]) && <small>{words.free}</small>)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
