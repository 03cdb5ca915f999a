// Puts another program in the editor, and tells the golfer if their own was set aside.

import type { Kind } from '../../engine/puzzle';
import { replacedNotice } from '../../screens/notify';
import type { Language } from '../../screens/puzzle/golf-language';
import type { Program } from '../program';
import type { GolfContext } from './context';

export function replaceProgram<K extends Kind>(
  golf: GolfContext<K>,
  language: Language,
  change: Partial<Program>,
): void {
  const { work, context } = golf;
  context.host.notices.closeTransient();
  if (work.replace(language, change)) context.notify(replacedNotice(context.host, () => work.steps(language).undo?.()));
}
