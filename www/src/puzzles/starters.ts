// The starters of each puzzle that can be golfed. They come with the Golf screen, and not with the page.

import type { Kind } from '../engine/puzzle';
import type { Starters } from '../screens/puzzle/golf';
import { starters as bingo } from './bingo/starters';
import { starters as doorknob } from './doorknob/starters';
import { starters as slime } from './slime/starters';

export const STARTERS: Partial<Record<Kind, Starters>> = { doorknob, bingo, slime };
