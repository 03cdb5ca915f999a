// What an author was looking at, besides the puzzle. A link has it as parameters, and a tag as attributes.

import type { Texts } from '../engine/puzzle';
import type { Screen, Showing } from './state';

export const VIEWPOINT_NAMES = ['tab', 'step', 'outcome', 'overlay'];

/** No puzzle lists more outcomes, and finding a later one would be slow. */
export const MAX_OUTCOMES = 100;
const MAX_REPLAY_STEPS = 2 ** 31;

export interface Viewpoint {
  /** With none, it is the answer's screen if there is an answer. */
  screen: Screen | undefined;
  showing: Showing;
}

/** As with the other settings, a value that means nothing is ignored. */
export function viewpointIn({ tab, step = '', outcome = '', overlay }: Texts): Viewpoint {
  if (/^\d+$/.test(step))
    return { screen: 'solve', showing: { is: 'replay', step: Math.min(Number(step), MAX_REPLAY_STEPS) } };
  if (/^[1-9]\d*$/.test(outcome))
    return { screen: 'solve', showing: { is: 'outcome', index: Math.min(Number(outcome), MAX_OUTCOMES) - 1 } };
  if (overlay === 'tree') return { screen: 'solve', showing: { is: 'tree' } };
  if (tab === 'answer') return { screen: 'answer', showing: { is: 'solution' } };
  return { screen: tab === 'solution' ? 'solve' : undefined, showing: { is: 'solution' } };
}

/** The parameters for a puzzle that is shared without an answer. One with an answer opens on it, and needs none. */
export function viewpointTexts({ screen, showing }: Viewpoint): Texts {
  if (screen === 'answer') return { tab: 'answer' };
  if (showing.is === 'replay') return { step: String(showing.step) };
  if (showing.is === 'tree') return { overlay: 'tree' };
  return showing.is === 'outcome' ? { outcome: String(showing.index + 1) } : {};
}

/** An edit ends a replay, and starts the outcomes again. */
export function showingAfterEdit(showing: Showing): Showing {
  if (showing.is === 'replay') return { is: 'solution' };
  return showing.is === 'outcome' ? { is: 'outcome', index: 0 } : showing;
}
