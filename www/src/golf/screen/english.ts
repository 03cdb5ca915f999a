// What the Golf screen says, in English.

import { grammarOf } from '../../words/grammar';

const { figure, count, list } = grammarOf('en-GB');

export type GolfWords = typeof english;

export const english = {
  language: 'Programming language',
  otherLanguage: 'Another language',
  savedOutputs: 'Saved outputs',
  shape: 'Arguments',
  bytes: (bytes: number): string => count(bytes, 'byte'),
  restart: 'Start again from our program',
  restoreBest: (bytes: number): string => `Back to your shortest: ${count(bytes, 'byte')}`,
  restoreUnchecked: (bytes: number): string => `Back to your saved ${count(bytes, 'byte')}, not checked yet`,
  unseated: (sizes: number[]): string =>
    sizes.length === 1
      ? `Your shortest, of ${list(sizes.map(figure))} bytes, failed a case and no longer counts.`
      : `Your shortest versions, of ${list(sizes.map(figure))} bytes, each failed a case and no longer count.`,
  openUnseated: (bytes: number): string => `Open the ${count(bytes, 'byte')}`,
  dismiss: 'Dismiss',
  isBest: 'Your shortest so far',
  disownBest: 'Do not count this as my shortest',
  larger: 'Larger editor',
  smaller: 'Smaller editor',
  shortenOurs: 'This program is ours. Make it shorter, or paste your own: each edit is judged.',
  starterMisfit: 'Our program takes the first shape of arguments. Change it to fit this one.',
  outputLike: 'Write it as in',
  editorKeys: 'In the editor, Tab types a tab and Escape leaves.',
  isPrivate: 'Your code runs only in your own browser.',
  licence: (title: string): string => `Licences of ${title}`,

  fullProgram: (sample: string): string => `Full program: ${sample}`,
  fullProgramHow: (readers: string, printers: string): string =>
    `The program starts afresh for each case. It reads with ${readers}, and what it prints with ${printers} is its answer.`,
  readers: { javascript: 'prompt() or readline()', python: 'input() or open(0)', ruby: 'gets or $<' },
  printers: { javascript: 'alert, print or console.log', python: 'print', ruby: 'puts, p or $>' },
  calledAs: 'Called as',
  calls: (call: string): string => `Fairway loads your code once, and calls ${call} for each case.`,
  callHow: (golfed: string, name: string | undefined, fields: string[]): string =>
    `A call that you write is not counted. It can use ${fields.join(', ')}, your own names, and ${golfed} for ${name || 'your function'}.`,
  badCall: (error: string): string => `Under “Called as”: ${error}`,
  otherWay: 'It passes another way. Switch to',
  readsInput: 'The code reads standard input. For that, choose a full program above the editor.',
  neverRead: 'The program never read its input.',
  errorAllowed: 'It ends in an error after printing its answer, which Code Golf allows.',
  thenError: (error: string): string => `It then ended in an error: ${error}`,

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
  interrupted: 'A tab closed while it ran this code, so it waits for you.',
  tooLong: (most: number): string => `A program can have ${figure(most)} bytes at most.`,
  notUtf8: (line: number): string =>
    `This file is not UTF-8: line ${line} has a byte of another encoding, such as Latin-1. Save it as UTF-8.`,
  downloading: (name: string, done: number, all: number): string =>
    `Fetching ${name}: ${done.toFixed(1)} of ${all.toFixed(1)} MB`,
  starting: (name: string): string => `Starting ${name}…`,
  unavailable: {
    'single file': (name: string): string =>
      `${name} is too large for the single file. Use the Fairway site, or paste your outputs under “Another language”.`,
    disk: (name: string): string =>
      `A page on disk may not fetch ${name}. Put the folder on a web server, or paste your outputs under “Another language”.`,
    policy: (): string =>
      "This site’s Content Security Policy forbids running code. To allow it, the site must let the page frame its own sandbox.html (frame-src 'self'), and send that file with no policy. A host that redirects it to /sandbox, as Cloudflare Pages does, must send none there either.",
    download: (name: string, cause: string): string =>
      `${name} could not be fetched. It needs a connection, and this site’s runtimes folder. (${cause})`,
    'download in sandbox': (name: string, cause: string): string =>
      `${name} could not be fetched. This page is in a sandboxed frame, so its site must send the runtimes folder with the header “Access-Control-Allow-Origin: *”. (${cause})`,
    start: (name: string, cause: string): string => `${name} could not start in this browser. (${cause})`,
  },

  summary: (right: number, all: number): string =>
    right === all ? `All ${figure(all)} right` : `${figure(right)} of ${figure(all)} right`,
  soFar: (left: number, hasFailed: boolean): string =>
    `${hasFailed ? 'Not right' : 'Running'}: ${left ? `${figure(left)} to go` : 'the last checks'}`,
  notReusable: 'The function cannot be called again',
  failsLater: 'It is right on this case when first called, but not after other calls. Code Golf asks for both.',
  failsFirst: 'It is right on this case after other calls, but not when first called. Code Golf asks for both.',
  notHere: 'The code does not run here',
  cannotRun: (obstacle: string): string => `${obstacle}, so test this code with the command line: fairway test.`,
  obstacles: {
    lacks: (name: string): string => `There is no ${name} in the browser`,
    flags: (): string => 'Interpreter flags such as -n and -p do not work in the browser',
    'too deep': (): string => 'The recursion is endless, or too deep for the browser',
    'too wide': (): string => 'A size or an index is too large for the browser’s 32-bit interpreter',
    'broke down': (error: string): string => `The browser’s interpreter broke down (${error})`,
  },
  didNotLoad: 'The code does not run',
  verdicts: {
    right: 'Right',
    wrong: 'Wrong',
    unreadable: 'Unreadable',
    crashed: 'Crashed',
    'too-slow': 'Too slow',
    'cannot-run': 'Cannot run here',
  },
  tally: {
    wrong: (cases: number): string => `${figure(cases)} wrong`,
    unreadable: (cases: number): string => `${figure(cases)} unreadable`,
    crashed: (cases: number): string => `${figure(cases)} crashed`,
    'too-slow': (cases: number): string => `${figure(cases)} too slow`,
    'cannot-run': (cases: number): string => `${figure(cases)} cannot run here`,
  },
  notRun: (cases: number): string => `${figure(cases)} not run`,
  outsideCount: (cases: number): string => `${figure(cases)} outside the challenge’s promises`,
  outside: 'Outside the challenge’s promises.',
  outsideHow: 'A program need not solve it.',
  noFunction: 'The code defines no function to call.',
  tooSlow: 'It was stopped at the time limit.',
  noOutput: 'There is no answer: nothing was returned or printed.',

  caption: (name: string): string => `Case ${name}`,
  ownCase: (number: number): string => `+${number}`,
  shrunk: 'Shrunk failure',
  atLoad: 'Before any case',
  backToFailure: '‹ Back to the failure',
  caseMenu: 'More for this case',
  adopt: 'Open in My answer, in place of my puzzle',
  shareCase: 'Share this case',
  keepCase: 'Add to my own cases',
  input: 'Input',
  output: 'Output',
  firstCall: 'As the first call',
  laterCall: 'As a later call',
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
  answers: { returned: 'Returned, or else printed', printed: 'Printed', argument: 'The changed house' },
  fewCases: (trusted: number): string => `A wrong program may pass fewer than ${trusted} cases.`,
  ownCases: (cases: number): string => (cases ? `My own cases: ${figure(cases)}` : 'My own cases'),
  ownLabel: 'One case a line',
  addPlayed: 'Add the puzzle from Our solution',
  ownRefused: (line: number, error: string): string => `Line ${line} of your own cases is left out: ${error}`,
  ownTooLong: (most: number): string =>
    `Your own cases are left out: they can have ${figure(most)} characters at most.`,

  pasteHow: 'Run your program on these inputs, and paste all that it prints.',
  savedHow: 'You saved these for an earlier set of cases. “Another language” has a more thorough set.',
  notation: 'Notation',
  notations: { challenge: 'As in the challenge', json: 'JSON' },
  inputs: 'Inputs, one a line',
  outputs: 'Your outputs',
  nothingPasted: 'No outputs yet',
  wrongCount: (found: number, cases: number): string =>
    `Nothing is judged: found ${count(found, 'answer')} for ${count(cases, 'case')}.`,
  unclearEnds: 'Nothing is judged: it is unclear where each answer ends.',
  howToSeparate:
    'Print one answer for every input and nothing else, with a blank line after each. If answers have blank lines of their own, print a line of --- instead.',
  howToPrintNothing: 'Print an empty answer as [].',
  tooManyLines: (most: number): string => `Nothing is judged: the text has more than ${figure(most)} lines.`,
  otherSeed: (seed: string): string => `These outputs are for seed ${seed}. Go back to that seed, or paste new ones.`,
  commandLine: 'Fairway’s command line runs and shrinks the same cases for you:',

  post: {
    title: 'Copy as a post',
    markdown: 'Markdown',
    notPassed: 'This version has not passed the cases.',
    noLink: 'The post has no link, since this page is not on the web.',
  },
};
