// What every part of one widget is given.

import type { ComponentChildren } from 'preact';
import type { Stage } from '../board/stage';
import type { Kind, Texts } from '../engine/puzzle';
import type { Game, GameState } from '../game/game';
import type { Observable } from '../notifier';
import type { Change } from '../store/doc';
import type { State } from '../store/state';
import type { Store } from '../store/store';
import type { Announce } from '../ui/announcer';
import type { MenuItem } from '../ui/menu';
import type { Notice, Notices } from '../ui/notices';
import type { Words } from '../words/words';
import type { Puzzle } from './puzzle';
import type { SolverPart } from './puzzle/solver';
import type { PuzzleWords, SolverWords, WordsByKind } from './puzzle/words';
import type { Room } from './room';

/** `board` leaves out the text fields, and `figure` all but the board and its caption. */
export type Layout = 'full' | 'board' | 'figure';

export function layoutIn(value: string | null): Layout {
  return value === 'board' || value === 'figure' ? value : 'full';
}

/** Where a widget lives. */
export interface Host {
  /** Fairway's own page, that page embedded in someone's iframe, or an element in someone's article. */
  is: 'page' | 'frame' | 'article';
  /** The address that an article has set for Share links. */
  home?: string | null;
  /** Opens the text of a `.fairway` file, or throws. */
  openFile(text: string): void;
  notices: Notices;
  /** Missing where no work is saved. */
  savedWork?: SavedWork | undefined;
  /** A button that leads on from a challenge, such as to the next hole. This is called at each change of the state. */
  next?(): { label: string; go(): void } | undefined;
  /** A line above the goal. */
  heading?: string | undefined;
  /** A line under a figure. */
  caption?: string | undefined;
  /** The level of the puzzle, if it is a hole. */
  level?: number | undefined;
  /** The attributes that name it as a hole: its date, or its level and seed. */
  hole?: Texts | undefined;
  /** Whether the puzzle is a hole of the round. */
  isRound?: boolean;
  isTodaysRound?: boolean;
  /** Only our own page has these two. In any other host, the widget links to that page's round. */
  openRound?(code: string): void;
  openGolf?(kind: Kind): void;
  /**
   * The puzzles whose cue the person has followed. Without this, that is remembered only for as long as the game lasts.
   */
  followedCues?: { has(kind: Kind): boolean; add(kind: Kind): void };
  /** The Golf screen, which only our own page has. */
  Golf?<K extends Kind>(props: GolfProps<K>): ComponentChildren;
}

export interface GolfProps<K extends Kind> {
  context: Context<K>;
  /** Makes a case the person's own puzzle and answer. */
  onAdopt(change: Change): void;
}

/** What the screens need of the work that is kept. */
export interface SavedWork extends Observable<{ isListOpen: boolean }> {
  readonly isSaving: boolean;
  menuItems(words: Words): MenuItem[];
  /** Opens a file that "Save all my work" wrote. Returns false for any other file. */
  openFile(file: File): Promise<boolean>;
  list(words: Words): ComponentChildren;
}

/** Opens a `.fairway` file as a puzzle, and any other into a field: by default, the screen's main one. */
export type OpenFile = (file: File, field?: string) => void;

export interface Context<K extends Kind> {
  puzzle: Puzzle<K>;
  game: Game<K>;
  /** The game's store, which takes the edits. */
  store: Store<K>;
  state: GameState<K>;
  /** The words that all puzzles share. */
  words: Words;
  /** This puzzle's own words. */
  puzzleWords: WordsByKind[K] & PuzzleWords;
  host: Host;
  layout: Layout;
  room: Room;
  stage: Stage;
  /** Whether the person has asked for the buttons that move the cursor. */
  hasPad: boolean;
  /** What a tap does, for a puzzle that has a choice of tools. There is none until the player chooses. */
  tool: string | undefined;
  chooseTool(name: string): void;
  openFile: OpenFile;
  /** Shows a notice until the next edit, or until this widget goes. */
  notify(notice: Notice | string): void;
  /** Tells a screen reader. */
  announce: Announce;
}

/** What Share needs. Golf makes one for a case, which has no store. */
export type ShareContext<K extends Kind> = Pick<Context<K>, 'puzzle' | 'words' | 'puzzleWords' | 'host'> & {
  state: Pick<State<K>, 'doc' | 'mode' | 'screen' | 'showing' | 'solved'>;
};

/** The context of a puzzle that has a solver. */
export interface SolverContext<K extends Kind> extends Context<K> {
  solver: SolverPart<K>;
  labels: SolverWords;
}

export function withSolver<K extends Kind>(context: Context<K>): SolverContext<K> | undefined {
  const { solver } = context.puzzle;
  return solver && { ...context, solver, labels: solver.labels(context.puzzleWords) };
}
