// Line icons on a 24-unit square.

import { button } from './dom';

const OUTLINES = {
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
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  doorknob: 'M12 21a6 6 0 0 0 6-6c0-5-5-6-5-12-3 2-4 5-4 8L7 9c-2 5-1 12 5 12Zm0-3a2 2 0 1 0 0-4 2 2 0 0 0 0 4Z',
  bingo: 'M4 4h16v16H4ZM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16',
  slime:
    'm7 17 5-5V7m0 5h5M12 7a2 2 0 1 0 0-4 2 2 0 0 0 0 4Zm5 5a2 2 0 1 0 4 0 2 2 0 0 0-4 0ZM7 17a2 2 0 1 0-3 3 2 2 0 0 0 3-3Z',
};

export type IconName = keyof typeof OUTLINES;

export function icon(name: IconName): SVGElement {
  const namespace = 'http://www.w3.org/2000/svg';
  const svg = document.createElementNS(namespace, 'svg');
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.setAttribute('aria-hidden', 'true');
  svg.appendChild(document.createElementNS(namespace, 'path')).setAttribute('d', OUTLINES[name]);
  return svg;
}

export function iconButton(name: IconName, label: string, onClick: () => void): HTMLButtonElement {
  return button(icon(name), onClick, { class: 'icon', 'aria-label': label, title: label });
}
