// All of the Ukrainian words. The page loads this on demand, so it must import nothing else but types.

import { ukrainian } from '../words/ukrainian';
import { sharedMessages } from '../words/ukrainian-messages';
import type { Messages } from '../words/words';
import * as bingo from './bingo/ukrainian';
import * as doorknob from './doorknob/ukrainian';
import * as hidden from './hidden/ukrainian';
import type { Translation } from './languages';
import * as slime from './slime/ukrainian';

export const messages: Messages = {
  ...sharedMessages,
  ...doorknob.messages,
  ...bingo.messages,
  ...slime.messages,
  ...hidden.messages,
};

export const language: Translation = {
  words: ukrainian(messages),
  puzzleWords: { doorknob: doorknob.words, bingo: bingo.words, slime: slime.words, hidden: hidden.words },
};
