// What every widget and the page say, in English. Each puzzle's own words are in its folder.

import type { Fault, Hint, Note } from '#wasm';
import type { ErrorReport } from '../engine/errors';
import { work } from './english-work';
import { grammarOf, shortened } from './grammar';

const { figure, count } = grammarOf('en-GB');

export const english = {
  language: 'en',
  note: (note: Note): string => note.message,
  fault: (fault: Fault): string => fault.message,
  hint: (hint: Hint): string => hint.message,
  error: (error: ErrorReport): string =>
    error.field ? error.message : 'Something went wrong on our side. Your work is safe; try another edit.',

  page: {
    puzzles: 'Puzzles',
    theme: 'Theme',
    themes: { auto: 'Auto', light: 'Light', dark: 'Dark' },
    language: 'Language',
    visiting: 'This puzzle came by link. Your own draft is kept.',
    challenged: 'You have been set a challenge. Your own draft is kept.',
    opened: 'This puzzle came from a file. Your own draft is kept.',
    resumed: 'Your earlier work on it is back.',
    restart: 'Start again',
    keepVisit: 'Make it my draft',
    endVisit: 'Back to my draft',
    ownWork: 'The board shows your own work.',
    noLanguage: 'The Ukrainian words did not load, so the page is in English for now.',
    round: 'Round',
    noPart: 'This part of the page did not load. Your work is safe.',
    tryAgain: 'Try again',
    source: 'From Code Golf Stack Exchange:',
  },
  loading: 'Loading…',
  cannotStart: (cause: string): string => `Fairway could not start: ${cause}`,

  wasmForbidden:
    "Fairway needs WebAssembly, which this site’s Content Security Policy blocks. Add 'wasm-unsafe-eval' to its script-src.",

  howItWorks: 'How it works',
  close: 'Close',
  cancel: 'Cancel',
  dismiss: 'Close this notice',
  more: 'More',
  openFile: 'Open a file…',
  files: {
    notOpened: (name: string, why: string): string => `${shortened(name)} was not opened. ${why}`,
    isPicture: 'It is a picture, and only text can be read.',
    isLocked: 'This puzzle is locked.',
    holdsNothing: 'Nothing in it belongs in this puzzle.',
    openAnyway: 'Open anyway',
  },
  work,
  print: 'Print',
  save: { png: 'Save as PNG', svg: 'Save as SVG', text: 'Save as text' },
  share: {
    title: 'Share',
    what: 'What to share',
    choices: {
      puzzle: 'The puzzle',
      answer: 'The puzzle with my answer',
      challenge: 'A challenge: the puzzle is locked, and our answer hidden',
    },
    link: 'Link',
    tooLong: (length: number, safe: number): string =>
      `This link has ${figure(length)} characters, and some programs cut them after ${figure(safe)}. A file is safer: it opens from the menu.`,
    noHome:
      'This site has no Fairway page for a link to open. Save the puzzle as a file, which any Fairway page opens.',
    onDisk: 'This link points at a file on this computer, so it will not open on any other. Send a file instead.',
    saveFile: 'Save as a file',
    mendFirst: 'Mend this first:',
  },
  embed: {
    title: 'Embed',
    menu: 'Embed…',
    layout: 'Layout',
    layouts: { board: 'Board only', full: 'With text fields' },
    frameIsBoard: 'An iframe cannot grow with its content, so it always shows the board only.',
    frameMayNotSave:
      'In an iframe some browsers deny storage, or clear it soon. The widget then says that it is not saving. The script snippet is safer.',
    what: 'Puzzle',
    whats: { this: 'This one', daily: 'A new one each day' },
    mode: 'Mode',
    modes: { play: 'Play', view: 'View only', challenge: 'Challenge' },
    script: 'Script snippet',
    frame: 'Iframe snippet',
    hostFirst: 'Put Fairway’s dist folder on your site, and change the address to match.',
    preview: 'Preview',
  },
  help: {
    title: 'Keyboard help',
    keys: {
      tab: ['Tab', 'Go to the board, or leave it'],
      arrows: ['← ↑ ↓ →', 'Move the cursor; with Shift, five steps'],
      space: ['Space, Enter', 'Do what a click there does'],
      typing: ['A to Z, 0 to 9', 'Doorknob: press that key; Backspace takes the last one back'],
      digits: ['0 to 9', 'Bingo: type a number into the picked square'],
      pages: ['Page Up, Page Down', 'Slime: go to the previous or next food'],
      zoom: ['+ − 0', 'Slime: zoom in, zoom out, fit'],
      undo: ['Ctrl+Z, Ctrl+Y', 'Undo, redo (⌘ on a Mac)'],
    },
  },
  boardLabel: (name: string): string => `${name} board. Arrows move, Space acts, Tab leaves`,
  tapFirst: 'Tap to start drawing',
  pad: { label: 'Cursor', left: 'Left', up: 'Up', down: 'Down', right: 'Right', act: 'Act at the cursor' },
  camera: { zoomIn: 'Zoom in', zoomOut: 'Zoom out', fit: 'Fit to view', dragPans: 'Drag to pan' },
  replay: {
    label: 'Replay step',
    play: 'Play',
    pause: 'Pause',
    back: 'Step back',
    forward: 'Step forward',
    invitation: 'Watch it come about',
    start: 'At the start',
  },
  explore: 'Explore',

  tabsLabel: 'What to do',
  tabs: { solve: 'Our solution', answer: 'My answer', test: 'Golf' },
  undo: 'Undo',
  redo: 'Redo',
  undone: 'Undone',
  redone: 'Redone',
  examples: 'Examples',
  example: (number: number): string => `Example ${number}`,
  clear: 'Clear',
  clearsPuzzle: 'Clear the puzzle',
  clearsAnswer: 'Clear your answer, and keep the puzzle',
  cleared: 'Cleared',
  open: 'Open file',
  download: 'Download',
  copy: 'Copy',
  copied: 'Copied.',
  copyBlocked: 'The browser would not copy. The text is selected, so you can copy it yourself.',
  showPlace: 'Select this place in the text',
  longText: (characters: number): string => `Only the start of ${count(characters, 'character')} is shown.`,
  longTextAtError: (characters: number): string =>
    `Only the part around the error is shown, of ${count(characters, 'character')}.`,
  onlyTheStart: 'Only the start is shown. Copy gives all of it.',
  showAll: 'Show all',

  working: 'Working…',
  stillWorking: 'The board was still catching up, so that did not count. Try it again.',
  refused: 'No result until the error is mended',
  myAnswer: 'Your answer',
  compare: 'Lay our answer over it',
  wrong: (faults: number): string => `Not right: ${count(faults, 'fault')}`,
  showWhy: 'Show why',
  showMissing: 'What is missing?',
  allFaults: 'All the faults',
  nextFault: (number: number, all: number): string => `${number} of ${all} ›`,
  wrongAnswers: 'Wrong examples',

  game: {
    rules:
      'Par is the best score. Undo is a move like any other, and Restart gives no stroke back. Hints are counted apart.',
    label: 'Game',
    restart: 'Restart',
    hint: 'Hint',
    giveUp: 'Give up',
    par: (par: number | undefined): string => `par ${par === undefined ? '…' : figure(par)}`,
    notYet: 'Not right yet',
    gaveUp: 'Given up',
    askGiveUp: 'Give up?',
    givingUpCosts: 'You will see our answer, and the game will count as given up. This cannot be undone.',
    scoreStands: (strokes: number): string => `Your score of ${figure(strokes)} stands.`,
    givingUpEnds: 'You will see our answer, and can then do no better.',
    yesGiveUp: 'Yes, give up',
    rightUnscored: (par: number | undefined): string =>
      `Right, with no score${par === undefined ? '' : ` · par ${figure(par)}`}`,
    notYours: 'This answer was not played here. Restart clears it for a game of your own.',
    won(score: string, strokes: number, par: number | undefined): string {
      if (par === undefined) return `Right: ${score}. Par is still being found`;
      const standing =
        strokes === par ? 'level with' : `${figure(Math.abs(strokes - par))} ${strokes > par ? 'over' : 'under'}`;
      return `Right: ${score}, ${standing} par ${figure(par)}`;
    },
    atPar: 'Par!',
    underPar: 'Under par!',
    hintsUsed: (hints: number): string => (hints ? `With ${count(hints, 'hint')}.` : 'With no hint.'),
    canImprove: 'It can be done in fewer. Keep trying, if you like.',
    firstStands: 'The scorecard keeps your first result.',
    daily: (date: string, level: number): string => `Daily puzzle, ${date} · level ${level} of 7`,
    oursIsDashed: 'Our answer is laid over yours, dashed.',
    isOver: 'This game is over. Restart plays it again.',
    look: 'Look at the tinted area. Press Hint again for the move.',
    lookBetween: (first: string, last: string): string =>
      `Look between ${first} and ${last}. Hint again gives the move.`,
    isInexact: 'This dish is too large for an exact hint, so hints lead to our best network.',
    noHint: 'There is nothing left to improve.',
    newDay: 'Play today’s puzzle',
    unfinishedDay: 'You have not finished yesterday’s puzzle.',
    finishDay: 'Finish it',
  },
};
