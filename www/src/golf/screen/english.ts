// What the Golf screen says, in English.

import { grammarOf } from '../../words/grammar';

const { figure, count } = grammarOf('en-GB');

export type GolfWords = typeof english;

export const english = {
  language: 'Programming language',
  otherLanguage: 'Another language',
  earlierOutputs: 'Saved outputs',
  shape: 'Arguments',
  bytes: (bytes: number): string => count(bytes, 'byte'),
  restart: 'Start again from our program',
  restoreBest: (bytes: number): string => `Back to your shortest: ${count(bytes, 'byte')}`,
  isBest: 'Your shortest so far',
  larger: 'Larger editor',
  smaller: 'Smaller editor',
  starterMisfit: 'Our program takes the first shape of arguments. Change it to fit this one.',
  how: 'Write a function that returns or prints the answer, as in',
  isPrivate: 'Helpers may come before the function. Your code runs only in your own browser.',
  licence: (title: string): string => `Licences of ${title}`,

  whose: 'Whose program',
  theirs: 'Linked program',
  mine: 'My program',
  closeLink: 'Close the link',
  takeTheirs: 'Edit it, in place of my program',
  notRunYet: 'This code came by link, and runs only if you ask.',
  badLink: {
    damaged: 'This program’s link is cut short or changed. Below is your own work.',
    'too new': 'This program’s link needs a newer Fairway. Below is your own work.',
  },

  run: 'Run',
  running: 'Running…',
  progress: 'Progress',
  held: 'A tab closed while it ran this code, so it waits for you.',
  tooLong: (most: number): string => `A program can have ${figure(most)} bytes at most.`,
  downloading: (name: string, done: number, all: number): string =>
    `Fetching ${name}: ${done.toFixed(1)} of ${all.toFixed(1)} MB`,
  starting: (name: string): string => `Starting ${name}…`,
  unavailable: {
    'single file': (name: string): string =>
      `${name} is too large for the single file. Use the Fairway site, or paste your outputs under “Another language”.`,
    disk: (name: string): string =>
      `A page on disk may not fetch ${name}. Put the folder on a web server, or paste your outputs under “Another language”.`,
    policy: (): string =>
      "This site’s Content Security Policy forbids running code. To allow it, the site must let the page frame its own sandbox.html (frame-src 'self'), and send that file with no policy.",
    download: (name: string, cause: string): string =>
      `${name} could not be fetched. It needs a connection, and this site’s runtimes folder. (${cause})`,
    start: (name: string, cause: string): string => `${name} could not start in this browser. (${cause})`,
  },

  summary: (right: number, all: number): string =>
    right === all ? `All ${figure(all)} right` : `${figure(right)} of ${figure(all)} right`,
  soFar: (done: number, all: number, hasFailed: boolean): string =>
    `${hasFailed ? 'Not right' : 'Running'}: ${figure(all - done)} to go`,
  stillFails: (all: number): string => `${figure(all)} right, but the shrunk case still fails`,
  didNotLoad: 'The code does not run',
  verdicts: { right: 'Right', wrong: 'Wrong', unreadable: 'Unreadable', crashed: 'Crashed', slow: 'Too slow' },
  tally: {
    wrong: (cases: number): string => `${figure(cases)} wrong`,
    unreadable: (cases: number): string => `${figure(cases)} unreadable`,
    crashed: (cases: number): string => `${figure(cases)} crashed`,
    slow: (cases: number): string => `${figure(cases)} too slow`,
  },
  notRun: (cases: number): string => `${figure(cases)} not run`,
  noFunction: 'The code defines no function to call.',
  tooSlow: 'It was stopped at the time limit.',
  noOutput: 'There is no answer: nothing was returned or printed.',
  flood: (most: number): string => `It was stopped after ${figure(most)} characters of output.`,

  caption: (name: string): string => `Case ${name}`,
  ownCase: (number: number): string => `+${number}`,
  shrunk: 'Shrunk failure',
  backToSmallest: '‹ Back to the failure',
  caseMenu: 'More for this case',
  adopt: 'Open in My answer, in place of my puzzle',
  shareCase: 'Share this case',
  keepCase: 'Add to my own cases',
  input: 'Input',
  output: 'Output',
  alsoPrinted: 'Also printed',
  table: {
    label: 'Verdicts',
    case: 'Case',
    verdict: 'Verdict',
    why: 'Why',
    open: (name: string): string => `Show case ${name}`,
  },

  count: 'Cases',
  seed: 'Seed',
  limit: 'Time limit',
  seconds: (seconds: number): string => `${seconds} s`,
  answer: 'The answer is',
  answers: { returned: 'Returned, or else printed', printed: 'Printed' },
  fewCases: (trusted: number): string => `A wrong program may pass fewer than ${trusted} cases.`,
  ownCases: (cases: number): string => (cases ? `My own cases: ${figure(cases)}` : 'My own cases'),
  ownLabel: 'One case a line',
  addPlayed: 'Add the puzzle from Our solution',
  ownRefused: (line: number, error: string): string => `Line ${line} of your own cases is left out: ${error}`,
  ownTooLong: (most: number): string =>
    `Your own cases are left out: they can have ${figure(most)} characters at most.`,

  pasteHow: 'Run your program on these inputs, and paste all that it prints.',
  earlierHow: 'You saved these for an earlier set of cases. “Another language” has a more thorough set.',
  notation: 'Notation',
  notations: { challenge: 'As in the challenge', json: 'JSON' },
  inputs: 'Inputs, one a line',
  outputs: 'Your outputs',
  nothingPasted: 'No outputs yet',
  notSplit: (found: number, cases: number): string =>
    `Nothing is judged: the text cannot be split into ${count(cases, 'answer')}.${found ? ` It seems to hold ${figure(found)}.` : ''}`,
  otherSeed: (seed: string): string => `These outputs are for seed ${seed}. Go back to that seed, or paste new ones.`,
  commandLine: 'Fairway’s command line runs and shrinks the same cases for you:',

  post: {
    title: 'Copy as a post',
    markdown: 'Markdown',
    notPassed: 'This version has not passed the cases.',
    noLink: 'The post has no link, since this page is not on the web.',
  },
};
