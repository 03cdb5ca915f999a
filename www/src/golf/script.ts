// The entry of dist/golf.js.

import { type GolfParts, parts as shared } from './parts';
import { createEditor } from './screen/code-mirror';

export const parts: GolfParts = { ...shared, createEditor };
