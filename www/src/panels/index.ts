import type { Kind } from '../api/public';
import { bingo } from './bingo';
import { doorknob } from './doorknob';
import type { Panel } from './panel';
import { slime } from './slime';

export const PANELS: { [K in Kind]: Panel<K> } = { doorknob, bingo, slime };
