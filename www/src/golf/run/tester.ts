// Runs one program on puzzles, and judges what it does.

import { outputLimit } from '#wasm';
import type { Kind, PuzzleOf } from '../../engine/puzzle';
import { argumentNamesOf, isFullProgram, type Program, standardInputOf, valuesOf } from '../program';
import { golfOf } from '../puzzles';
import type { Call, Loading } from '../sandbox/protocol';
import type { RunJob } from '../sandbox/runner';
import { judgeReply } from './result';
import type { Tester } from './trial';

export function testerOf<K extends Kind>(kind: K, program: Program, runJob: RunJob, limitMs: number): Tester<K> {
  const call = isFullProgram(program) ? undefined : callOf(kind, program);
  const allowsError = !call || program.answer === 'printed';
  const inputOf = (puzzle: PuzzleOf<K>): string =>
    call ? JSON.stringify(valuesOf(kind, program, puzzle)) : standardInputOf(kind, program, puzzle);
  return {
    kind,
    isFunction: !!call,
    async *test(puzzles: PuzzleOf<K>[], loading: Loading) {
      const inputs = puzzles.map(inputOf);
      const job = {
        code: program.code,
        call,
        inputs,
        loading: call ? loading : 'each time',
        outputLimit: outputLimit(),
      };
      const queue = [...puzzles];
      for await (const reply of runJob(job, limitMs)) {
        const puzzle = queue.shift();
        if (puzzle) yield judgeReply(kind, puzzle, reply, allowsError);
      }
    },
  };
}

function callOf(kind: Kind, program: Program): Call {
  const names = argumentNamesOf(kind, program);
  const changeableIndex = names.indexOf(golfOf(kind).inPlaceArgument ?? '');
  const gives = { returned: 'returned', printed: 'nothing', argument: changeableIndex } as const;
  return { expression: program.call.trim(), names, gives: gives[program.answer] };
}
