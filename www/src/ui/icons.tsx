// Line icons on a 24-unit square.

import type { VNode } from 'preact';

export const ICONS = {
  undo: 'M8 5 4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-4',
  redo: 'm16 5 4 4-4 4M20 9H10a5.5 5.5 0 0 0 0 11h4',
  close: 'm6 6 12 12M18 6 6 18',
  more: 'M4 7h16M4 12h16M4 17h16',
  left: 'm15 5-7 7 7 7',
  right: 'm9 5 7 7-7 7',
  up: 'm5 15 7-7 7 7',
  down: 'm5 9 7 7 7-7',
  act: 'M12 20a8 8 0 1 0 0-16 8 8 0 0 0 0 16Zm0-6a2 2 0 1 0 0-4 2 2 0 0 0 0 4Z',
  play: 'M8 5v14l11-7Z',
  pause: 'M8 5v14M16 5v14',
  zoomIn: 'M12 5v14M5 12h14',
  zoomOut: 'M5 12h14',
  help: 'M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18ZM9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8m0 3v.1',
  share: 'M12 15V4M8 8l4-4 4 4M5 12v8h14v-8',
  outward: 'M14 4h6v6m0-6-9 9M18 14v6H4V6h6',
  calendar: 'M4 6h16v14H4ZM4 10h16M8 3v4M16 3v4m-7 8 2 2 4-4',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
};

export function Icon({ outline }: { outline: string }): VNode {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={outline} />
    </svg>
  );
}
