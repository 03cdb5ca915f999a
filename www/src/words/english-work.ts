// What is said about the work that is kept, in English.

import { grammarOf } from './grammar';

const { figure, count } = grammarOf('en-GB');

export const work = {
  locale: 'en-GB',
  title: 'My work',
  menu: 'My work…',
  saveAll: 'Save all my work',
  where:
    'It is kept in this browser alone, and browsers clear storage: Safari may after a week away. A file keeps it safe, and “Open a file…” brings it to another device.',
  none: 'Nothing is kept yet.',
  show: 'Show',
  groups: {
    all: 'Everything',
    drafts: 'Drafts and programs',
    links: 'Links and widgets',
    holes: 'Holes',
    earlier: 'Earlier versions',
  },
  more: (left: number): string => `Show more (${figure(left)} left)`,

  draft: 'draft',
  programs: 'Golf programs',
  link: 'from a link',
  challenge: 'a challenge by link',
  widget: (name: string): string => `in the widget “${name}”`,
  day: (date: string): string => `round of ${date}`,
  practice: (level: string): string => `practice at level ${level}`,
  lesson: (number: string): string => `lesson ${number}`,
  search: 'found by a longer search',
  earlier: 'earlier version',
  unreadable: { damaged: 'It is damaged.', newer: 'A newer Fairway wrote it.' },
  result: (strokes: number, par: number): string => `Finished in ${figure(strokes)}, par ${figure(par)}`,
  begun: (moves: number): string => `Begun, with ${count(moves, 'move')}`,
  size: (characters: number): string => `${figure(Math.ceil(characters / 1000))} kB`,

  open: 'Open',
  view: 'View',
  text: 'Its text',
  bringBack: 'Bring it back',
  broughtBack: 'It is back. Any work that it replaced is now an earlier version.',
  delete: 'Delete',
  askDelete: 'It cannot be brought back.',
  yesDelete: 'Yes, delete',

  replaced: 'Your work was replaced.',
  replacedAndKept: 'Your work was replaced. It is kept under More, in My work.',
  notSaving: 'not saving',
  failures: {
    full: 'Storage is full, so this browser is not saving your work.',
    blocked: 'Storage is blocked here, so this browser is not saving your work.',
  },
  remedies: {
    full: 'Delete some to make room, or save it all as a file.',
    blocked: 'Save it as a file before you leave.',
  },
  unreadableRecord: {
    damaged: 'The work saved here is damaged, so it is not shown. It is kept as it is.',
    newer: 'The work saved here is from a newer Fairway, so it is not shown. It is kept as it is.',
  },

  refusals: {
    damaged: 'It is damaged or cut short, so nothing was changed.',
    newer: 'A newer Fairway wrote it, so nothing was changed. Reload to update this page.',
    full: 'Storage has no room for it, so nothing was changed.',
    blocked: 'Storage is blocked here, so nothing was changed.',
  },
  tooLarge: (megabytes: number): string => `It is over ${megabytes} MB, so nothing was changed.`,
  merged({ added, same, differing }: Record<'added' | 'same' | 'differing', number>): string {
    const sentences = [
      added + differing > 0 ? `${count(added + differing, 'piece')} of work came in.` : 'Nothing new came in.',
      differing > 0 &&
        `Of those, ${figure(differing)} differed from yours: the better or later is shown, and both are kept.`,
      same > 0 && added + differing > 0 && `${count(same, 'other was', 'others were')} here already.`,
    ];
    return sentences.filter(Boolean).join(' ');
  },
};
