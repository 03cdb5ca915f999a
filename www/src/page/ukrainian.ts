// The entry of dist/ukrainian.js: all that the page says in Ukrainian.

import { ukrainian as golf } from '../golf/screen/ukrainian';
import { language as ofWidgets } from '../puzzles/ukrainian';
import { ukrainian as round } from '../round/ukrainian';
import type { PageLanguage } from './language';

export const language: PageLanguage = { ...ofWidgets, golf, round };
