import type { Kind } from '../api/public';

/** The challenges on Code Golf Stack Exchange. */
export const SOURCES: Record<Kind, { title: string; href: string }> = {
  doorknob: { title: 'Flaming Doorknob Keyboards!', href: 'https://codegolf.stackexchange.com/questions/64139' },
  bingo: { title: 'Optimal cheating at BINGO', href: 'https://codegolf.stackexchange.com/questions/104964' },
  slime: { title: 'Slime Molds Can Count!', href: 'https://codegolf.stackexchange.com/questions/48669' },
};
