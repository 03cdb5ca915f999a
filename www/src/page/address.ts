// The address, and this tab's own memory of where it is.
//
// The address shows a link's code only while that code matches what is on screen. The history entry's state always has
// the code and the chosen puzzle, so a reload or Back returns to the same work whatever other tabs have done.

import type { Kind, Texts } from '../engine/puzzle';
import type { LinkedProgram } from '../golf';
import { isKind, PUZZLES } from '../puzzles';
import { ROUND } from '../round';
import { pick } from '../store/doc';
import { type Mode, modeIn } from '../store/state';
import { VIEWPOINT_NAMES } from '../store/viewpoint';

/** Browsers refuse much longer addresses, and a file's code may be any length. */
const MAX_CODE_LENGTH_SHOWN = 60_000;

export interface Link {
  code: string;
  mode: Mode;
  /** What its author was looking at. */
  viewpoint?: Texts;
  isFromFile?: boolean;
  /** The key of the record that holds the work on it, if that is not the link's usual key. */
  key?: string;
}

export interface Place {
  /** The puzzle whose tab is chosen. */
  kind: Kind | undefined;
  link: Link | undefined;
  /** A golfer's program that came by link. It stands beside the reader's own until they close it. */
  program?: LinkedProgram | undefined;
  /** While the round's tab is chosen, the code of what it shows. The round itself reads that. */
  round?: string | undefined;
}

/**
 * A bare page has no Golf screen and no round, and takes their codes for damaged links. `wasOnRound` says whether the
 * last visit ended on the round. It counts only when neither the address nor this tab's history names a place.
 */
export function readPlace(isBare: boolean, wasOnRound: boolean): Place {
  const code = location.hash.slice(1);
  const mode = modeIn(new URLSearchParams(location.search).get('mode'));
  // `Object` turns a missing state into an empty one.
  const { kind, link, program } = Object(history.state?.fairway);
  const linkedProgram = !isBare && programIn(code, true);
  if (linkedProgram) return { kind: linkedProgram.kind, link: undefined, program: linkedProgram };
  const remembered: Link | undefined =
    typeof link?.code === 'string' ? { ...link, mode: modeIn(link.mode) } : undefined;
  const round = !isBare && code.split('.')[0] === ROUND ? code : undefined;
  // A mode with no code is what is left of a link that was cut at its #.
  const isCutShort = !code && mode !== 'play' && !(isBare && holeInAddress());
  if ((code && !round) || isCutShort)
    return {
      kind: undefined,
      link: remembered?.code === code ? remembered : { code, mode, viewpoint: addressParameters(VIEWPOINT_NAMES) },
    };
  return {
    kind: isKind(kind) ? kind : undefined,
    link: remembered,
    program: programIn(String(program?.code), !!program?.isChosen),
    round: round ?? (wasOnRound && !kind ? ROUND : undefined),
  };
}

/** Those of the named parameters that the address has. */
export function addressParameters(names: string[]): Texts {
  return pick(Object.fromEntries(new URLSearchParams(location.search)), names);
}

/** The attributes by which a frame's address names a hole, if it names one. */
export function holeInAddress(): Texts | undefined {
  const given = addressParameters(['kind', 'date', 'level', 'seed', 'persist', 'mode', 'caption', ...VIEWPOINT_NAMES]);
  return 'date' in given || 'level' in given ? given : undefined;
}

/** Only the start of a program's code is read here. The Golf screen reads the rest. */
function programIn(code: string, isChosen: boolean): LinkedProgram | undefined {
  const kind = code.match(/^golf\d+\.(\w+)\./)?.[1];
  return isKind(kind) && PUZZLES[kind].golf ? { kind, code, isChosen } : undefined;
}

/** `matchesScreen` says whether the link's code, or the program's, describes what is on screen. */
export function writePlace(place: Place, matchesScreen: boolean, how: 'pushState' | 'replaceState'): void {
  const { kind, link, program, round } = place;
  const coded: Link | undefined = program ? { code: program.code, mode: 'play' } : link;
  const shown = !round && matchesScreen && coded && coded.code.length <= MAX_CODE_LENGTH_SHOWN ? coded : undefined;
  const address = new URL(location.href);
  address.hash = round ?? shown?.code ?? '';
  const mode = shown?.mode ?? 'play';
  if (mode !== modeIn(address.searchParams.get('mode'))) {
    if (mode === 'play') address.searchParams.delete('mode');
    else address.searchParams.set('mode', mode);
  }
  for (const name of VIEWPOINT_NAMES) {
    const text = shown?.viewpoint?.[name];
    if (text !== undefined) address.searchParams.set(name, text);
    else if (address.searchParams.has(name)) address.searchParams.delete(name);
  }
  changeAddress(how, { fairway: { kind, link, program } }, address);
}

/** Removes a parameter, so that a reload does not apply it again. */
export function dropFromAddress(name: string): void {
  const address = new URL(location.href);
  if (!address.searchParams.has(name)) return;
  address.searchParams.delete(name);
  changeAddress('replaceState', history.state, address);
}

function changeAddress(how: 'pushState' | 'replaceState', state: unknown, address: URL): void {
  try {
    history[how](state, '', address);
  } catch (error) {
    console.warn('The address could not be changed, as in a sandboxed frame.', error);
  }
}
