import type { Fault, Moment, Note, Outcomes } from '#wasm';
import type { Failure } from '../work/analyse';
import { grammarOf, placesOf } from './grammar';

type Step<Is> = Extract<Moment, { is: Is }>;

const { figure, form, count, list, percent } = grammarOf('en-GB');
const spot = ([row, column]: [number, number]): string => `row ${row}, column ${column}`;
const spots = (mark: string, house: string[]): string => placesOf(mark, house).map(spot).join('; ') || 'none';
const ROWS = ['top row', 'second row', 'middle row', 'fourth row', 'bottom row'];

export const english = {
  language: 'en',
  name: 'English',
  note: (note: Note): string => note.message,
  fault: (fault: Fault): string => fault.message,
  failure: (failure: Failure): string =>
    failure.field ? failure.message : 'Something went wrong on our side. Your work is safe; try another edit.',

  page: {
    puzzles: 'Puzzles',
    theme: 'Theme',
    themes: { auto: 'Auto', light: 'Light', dark: 'Dark' },
    language: 'Language',
    visiting: 'This puzzle came by link. Your own draft is kept.',
    challenged: 'You have been set a challenge. Your own draft is kept.',
    keepVisit: 'Make it my draft',
    endVisit: 'Back to my draft',
    ownWork: 'Below is your own work.',
    cannotSave: 'This browser is not saving your work. Use Share to keep it.',
    source: 'From Code Golf Stack Exchange:',
  },
  loading: 'Loading…',
  cannotStart: (cause: string): string => `Fairway could not start: ${cause}`,

  wasmForbidden:
    "Fairway needs WebAssembly, which this site’s Content Security Policy blocks. Add 'wasm-unsafe-eval' to its script-src.",

  close: 'Close',
  more: 'More',
  openFile: 'Open a file…',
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
    saveFile: 'Save as a file',
    mendFirst: 'Mend this first:',
  },
  embed: {
    title: 'Embed',
    menu: 'Embed…',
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
      pages: ['Page Up, Page Down', 'Slime: go to the previous or next food'],
      zoom: ['+ − 0', 'Slime: zoom in, zoom out, fit'],
      undo: ['Ctrl+Z, Ctrl+Y', 'Undo, redo (⌘ on a Mac)'],
    },
  },
  boardLabel: (name: string): string => `${name} board. Arrows move, Space acts, Tab leaves`,
  pad: { label: 'Cursor', left: 'Left', up: 'Up', down: 'Down', right: 'Right', act: 'Act at the cursor' },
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
  tabs: { solve: 'Solve', answer: 'My answer', test: 'Test my program' },
  undo: 'Undo',
  redo: 'Redo',
  undone: 'Undone',
  redone: 'Redone',
  examples: 'Examples',
  example: (number: number): string => `Example ${number}`,
  clear: 'Clear',
  cleared: 'Cleared',
  open: 'Open file',
  download: 'Download',
  copy: 'Copy',
  copied: 'Copied.',
  copyBlocked: 'The browser would not copy. The text is selected, so you can copy it yourself.',
  showPlace: 'Select this place in the text',
  longText: (characters: number): string => `Only the start of ${count(characters, 'character')} is shown.`,
  showAll: 'Show all',

  myAnswer: 'Your answer',
  compare: 'Lay our answer over it',
  wrong: (faults: number): string => `Not right: ${count(faults, 'fault')}`,
  showWhy: 'Show why',
  wrongAnswers: 'Try a wrong one',
  mistakes: {
    strayFire: 'Stray fire',
    missedKey: 'Missed key',
    bothTied: 'Both of a tie',
    winsLate: 'Wins late',
    numberTwice: 'Number twice',
    wrongColumn: 'Wrong column',
    spareCorners: 'Spare corners',
    gap: 'A gap',
    foodShort: 'One food short',
  },

  batch: {
    how: 'Run your program on these inputs and paste what it prints. Your code stays with you.',
    count: 'Cases',
    seed: 'Seed',
    notation: 'Notation',
    notations: { challenge: 'As in the challenge', json: 'JSON' },
    inputs: 'Inputs, one a line',
    outputs: 'Your outputs, one a line',
    summary: (right: number, all: number): string =>
      right === all ? `All ${figure(all)} right` : `${figure(right)} of ${figure(all)} right`,
    countsDiffer: (lines: number, cases: number): string =>
      `The counts differ: ${count(lines, 'line')} of output for ${count(cases, 'case')}.`,
    verdicts: 'Verdicts',
    case: 'Case',
    verdict: 'Verdict',
    why: 'Why',
    right: 'Right',
    wrong: 'Wrong',
    noOutput: 'There is no output on this line.',
    open: (number: number): string => `Show case ${number}`,
    caption: (number: number): string => `Case ${number}`,
    smallest: (number: number): string => `Case ${number}, the smallest that fails`,
    adopt: 'Open in My answer',
  },

  doorknob: {
    name: 'Doorknob',
    rules: 'Each key lies somewhere in the house, and sets the nearest doorknob on fire.',
    keys: 'Keys',
    house: 'House',
    output: 'Final house',
    random: 'Random',
    summary: (burning: number, knobs: number): string =>
      knobs
        ? `${burning} of ${count(knobs, 'knob')} ${form(burning || knobs, 'burns', 'burn')}`
        : 'No knobs yet: click the floor',
    invitation: 'Click the knobs that burn, or paste a house',
    praise: 'Right: the house can end like this',
    pressed: (key: string): string => `Pressed ${key}`,
    knobAdded: 'Knob added',
    knobRemoved: 'Knob removed',
    lit: 'Knob lit',
    putOut: 'Fire put out',
    describeHouse: (house: string[]): string => `Burning: ${spots('F', house)}. Not burning: ${spots('D', house)}.`,
    describeSpot: (cell: [number, number], mark: string): string =>
      `${{ F: 'Burning knob', D: 'Knob' }[mark] ?? 'Floor'}, ${spot(cell)}`,
    describeKey: (key: string): string => `Key ${key}`,
    moment({ key, knob, distance, tied, wasBurning }: Step<'press'>): string {
      if (!knob) return `Key ${key} finds no knob`;
      const tie = tied > 1 ? `, the first of ${tied} that tie` : '';
      return `Key ${key} ${wasBurning ? 'finds fire at' : 'lights'} ${spot(knob)}: distance ${distance}${tie}`;
    },
    chances: ({ certain, possible, fewest, most }: Outcomes): string =>
      `${count(certain.length, 'knob')} must burn, and ${possible.length - certain.length} more may. The fewest that can burn is ${fewest}, and the most ${most}.`,
    markChances: 'Mark them, and step through the outcomes',
    outcome: (number: number, { houses, complete }: Outcomes, burning: number): string =>
      `Outcome ${number} of ${complete ? '' : 'over '}${houses.length}: ${burning} ${form(burning, 'burns', 'burn')}`,
    previousOutcome: 'Previous outcome',
    nextOutcome: 'Next outcome',
    colourKeys: 'Colour each key by the knob that it lights',
  },

  bingo: {
    name: 'Bingo',
    rules: 'You know the calls in advance: make the card that wins as early as any card can.',
    calls: 'Calls',
    output: 'Card',
    random: 'Shuffle',
    summary: (call: number, line?: string): string => `Wins on call ${call}${line ? `, ${line}` : ''}`,
    noWin: 'No card can win yet',
    rows: ROWS,
    column: (letter: string): string => `column ${letter}`,
    diagonal: 'diagonal',
    invitation: 'Click a square, then its number; or paste a card',
    praise: (call: number): string => `Right: it wins on call ${call}, and no card wins sooner`,
    praiseValid: 'Right: no card can win yet, and this one is valid',
    fillRest: 'Fill the empty squares',
    filled: 'Empty squares filled',
    called: (call: string): string => `${call} called`,
    uncalled: (call: string): string => `${call} removed`,
    picked: 'Square picked. Now choose its number',
    emptied: 'Square emptied',
    placed: (call: string, row: number): string => `${call} put in the ${ROWS[row]}`,
    columnFull: 'That column is full. Pick a square first',
    square: (row: number, letter: string): string => `${letter}, ${ROWS[row]}`,
    free: 'FREE',
    empty: 'empty',
    describeCall: (call: string, turn: number): string => `${call}, ${turn ? `call ${turn}` : 'not called'}`,
    moment: ({ turn, call, tally, missing }: Step<'call'>): string =>
      `Call ${turn}: ${call}. ${tally.map((calls, at) => `${'BINGO'[at]} ${calls}`).join(', ')}. ${missing.length ? `Still needs ${list(missing)}` : 'Bingo!'}`,
    pattern: 'Win with',
    patterns: {
      line: 'A line',
      corners: 'Four corners',
      x: 'An X',
      stamp: 'A stamp in a corner',
      blackout: 'A blackout',
      painted: 'My own pattern',
    },
    tie: (odds: number): string => `The chance of a tie is 1 in ${figure(odds)} for one rival.`,
    noOdds: 'There are no odds until a card can win.',
    rivals: 'Rivals',
    badRivals: 'Rivals must be a whole number, from 1.',
    alone: (rivals: number, chance: number): string =>
      `Against ${count(rivals, 'rival')}, the chance of winning alone is ${percent(chance)}.`,
    print: 'Print the card',
  },

  slime: {
    name: 'Slime',
    rules: 'Join exactly N foods in one network, corners touching, from which no cell can be taken.',
    food: 'Food',
    count: 'N, the foods to join',
    outOf: (foods: number): string => `of ${figure(foods)}`,
    output: 'Network',
    random: 'Random',
    summary: (cells: number, isProven: boolean): string =>
      `${count(cells, 'cell')}, ${isProven ? 'proven smallest' : 'best found'}`,
    invitation: 'Draw cells on the dish, or paste a network',
    praise(cells: number, par: number): string {
      const standing =
        cells === par ? 'level with' : `${figure(Math.abs(cells - par))} ${cells > par ? 'over' : 'under'}`;
      return `Right: ${count(cells, 'cell')}, ${standing} par ${figure(par)}`;
    },
    searching: 'Searching for a smaller network',
    stop: 'Stop',
    searchLonger: 'Search longer',
    bound: (cells: number): string => `None has fewer than ${count(cells, 'cell')}.`,
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    fit: 'Fit to view',
    dragPans: 'Drag to pan',
    foodAdded: 'Food added',
    foodRemoved: 'Food removed',
    cellAdded: 'Cell drawn',
    cellRemoved: 'Cell erased',
    describeDish: (foods: number, food: string, size: number, network: string): string =>
      `${count(foods, 'food')}: ${food}. A network of ${count(size, 'cell')}: ${network}.`,
    describeCell: (isFood: boolean, isSlime: boolean): string =>
      isFood ? (isSlime ? 'eaten food' : 'food') : isSlime ? 'slime' : 'empty',
    moment: ({ foods, wanted, at, size }: Step<'spread'>): string =>
      `Food ${figure(foods)} of ${figure(wanted)}, at (${at.join(', ')}), with ${count(size, 'cell')} so far`,
  },
};
