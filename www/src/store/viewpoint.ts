// What an author was looking at, besides the puzzle. A link has it as parameters, and a tag as attributes.

import type { Texts } from '../engine/puzzle';
import type { Screen, Showing } from './state';

export const VIEWPOINT_NAMES = ['tab', 'step', 'outcome', 'overlay'];

/** No puzzle lists more outcomes, and finding a later one would be slow. */
export const MOST_OUTCOMES = 100;

export interface Viewpoint {
  /** With none, it is the answer's screen if there is an answer. */
  screen: Screen | undefined;
  showing: Showing;
}

/** Like the other settings, one that means nothing is passed over. */
export function viewpointIn({ tab, step = '', outcome = '', overlay }: Texts): Viewpoint {
  if (/^\d+$/.test(step)) return { screen: 'solve', showing: { is: 'replay', step: Math.min(Number(step), 2 ** 31) } };
  if (/^[1-9]\d*$/.test(outcome))
    return { screen: 'solve', showing: { is: 'outcome', index: Math.min(Number(outcome), MOST_OUTCOMES) - 1 } };
  if (overlay === 'tree') return { screen: 'solve', showing: { is: 'tree' } };
  const screen = tab === 'answer' ? 'answer' : tab === 'solution' ? 'solve' : undefined;
  return { screen, showing: { is: 'solution' } };
}

/** For a puzzle that goes without an answer. With one, it opens on that answer by itself. */
export function viewpointTexts({ screen, showing }: Viewpoint): Texts {
  if (screen === 'answer') return { tab: 'answer' };
  if (showing.is === 'replay') return { step: String(showing.step) };
  if (showing.is === 'tree') return { overlay: 'tree' };
  return showing.is === 'outcome' ? { outcome: String(showing.index + 1) } : {};
}

/** An edit ends a replay, and starts the outcomes again. */
export function afterEdit(showing: Showing): Showing {
  if (showing.is === 'replay') return { is: 'solution' };
  return showing.is === 'outcome' ? { is: 'outcome', index: 0 } : showing;
}
