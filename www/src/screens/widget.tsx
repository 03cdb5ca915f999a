// The frame around a puzzle: its rules, its toolbar, and the screen that is chosen.

import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Stage } from '../board/stage';
import type { Kind } from '../engine/puzzle';
import type { Change } from '../store/doc';
import { errorIn, SCREENS } from '../store/state';
import { useAnnouncer } from '../ui/announcer';
import { Button } from '../ui/controls';
import { useDoublePressGuard } from '../ui/double-press';
import { dropHandlers } from '../ui/files';
import { useLatest, useObserved } from '../ui/hooks';
import type { Words } from '../words/words';
import { AnswerScreen } from './answer';
import { type Context, type SavedWork, withSolver } from './context';
import { Figure } from './figure';
import { useDropsOnPage, useOpenFile } from './files';
import { GameScreen } from './game/screen';
import { Goal } from './goal';
import { useKeyboard } from './keyboard';
import { useNotify } from './notify';
import { WidgetOnPaper } from './paper';
import type { Puzzle } from './puzzle';
import { useRoom } from './room';
import { statusLine } from './shown';
import { SolverScreen } from './solver';
import { Toolbar } from './toolbar';

export type WidgetProps<K extends Kind> = Pick<
  Context<K>,
  'puzzle' | 'game' | 'words' | 'puzzleWords' | 'host' | 'layout'
>;

export function Widget<K extends Kind>(props: WidgetProps<K>): VNode {
  const { puzzle, game, words, host } = props;
  const { store } = game;
  const layout = !puzzle.solver && props.layout === 'full' ? 'board' : props.layout;
  const heightProbe = useRef<HTMLDivElement>(null);
  const measured = useRoom(heightProbe);
  const room = layout === 'board' ? measured : 'ample';
  const [hasPad, setHasPad] = useState(false);
  const [tool, chooseTool] = useState<string>();
  const state = useObserved(game);
  const { screen, mode } = state;
  const [spoken, announce] = useAnnouncer();
  const notify = useNotify(game, host);
  const openFile = useOpenFile({ ...props, store, notify });
  // Each of these changes mounts another canvas, which gets a stage of its own.
  const stage = useMemo(() => new Stage(), [screen, mode === 'challenge', layout === 'figure']);
  const context: Context<K> = {
    ...props,
    store,
    layout,
    room,
    state,
    stage,
    hasPad,
    tool,
    chooseTool,
    openFile,
    announce,
    notify,
  };
  const keyboard = useKeyboard(context);
  const guard = useDoublePressGuard();
  useEditAnnouncements(context);

  const isFigure = layout === 'figure';
  const drops = mode !== 'view' && !isFigure && host.is !== 'page' ? dropHandlers(openFile) : undefined;
  useDropsOnPage(host.is === 'page' && screen !== 'test' ? openFile : undefined);

  const answerTab = useRef<HTMLButtonElement>(null);
  const adopt = (change: Change): void => {
    store.replace(change);
    store.setScreen('answer');
    // The button that led here is gone, so the focus needs a new place.
    answerTab.current?.focus();
  };

  const Golf = puzzle.golf && host.Golf;
  const solverContext = mode === 'challenge' ? undefined : withSolver(context);
  const Screen = screen === 'answer' ? AnswerScreen : SolverScreen;
  const content = (): ComponentChildren => {
    if (screen === 'test' && Golf) return <Golf context={context} onAdopt={adopt} />;
    if (isFigure) return <Figure key={`${screen} ${mode}`} {...context} />;
    return (
      <>
        <Goal {...context} />
        <Toolbar context={context} onPad={setHasPad} />
        {solverContext ? <Screen {...solverContext} /> : <GameScreen {...context} />}
        {!host.isRound && <WidgetOnPaper {...context} />}
      </>
    );
  };
  return (
    <>
      <div ref={heightProbe} class="height-probe" />
      <div
        {...drops}
        {...keyboard}
        {...guard}
        class={`widget accented ${puzzle.kind} ${layout}-layout ${mode}-mode on-${host.is} ${room}`}
        style={accentStyle(puzzle)}
      >
        {mode === 'play' && (
          <div class="tabs" role="group" aria-label={words.tabsLabel}>
            {SCREENS.filter((each) => each !== 'test' || Golf).map((each) => (
              <Button
                key={each}
                ref={each === 'answer' ? answerTab : undefined}
                aria-pressed={each === screen}
                onClick={() => store.setScreen(each)}
              >
                {words.tabs[each]}
              </Button>
            ))}
          </div>
        )}
        {content()}
        {host.savedWork && <WorkList savedWork={host.savedWork} words={words} />}
        <p class="visually-hidden announcer" role="status">
          {spoken}
        </p>
      </div>
    </>
  );
}

function WorkList({ savedWork, words }: { savedWork: SavedWork; words: Words }): VNode {
  return <>{useObserved(savedWork).isListOpen && savedWork.list(words)}</>;
}

/** For an element of the class `accented`. */
export function accentStyle({ accent }: Pick<Puzzle<Kind>, 'accent'>): Record<string, string> {
  return { '--puzzle-accent': `light-dark(${accent.light}, ${accent.dark})` };
}

/**
 * Announces what each edit did, and announces again if the search changes the result. The Golf screen makes its own
 * announcements.
 */
function useEditAnnouncements<K extends Kind>(context: Context<K>): void {
  const { edit, status, screen } = context.state;
  const latest = useLatest(context);
  // An edit from before the widget was mounted is not announced.
  const editAtMount = useRef(edit);
  const outcome = (): string => {
    const error = errorIn(latest.current.state);
    if (error) return latest.current.words.error(error);
    const { text, objection } = statusLine(latest.current);
    return objection ? `${text}. ${objection}` : text;
  };
  const saidWhileSearching = useRef<string>(undefined);
  useLayoutEffect(() => {
    saidWhileSearching.current = undefined;
    if (!edit || edit === editAtMount.current || edit.by === 'tab' || status === 'working' || screen === 'test') return;
    context.announce(() => {
      if (latest.current.state.status === 'searching') saidWhileSearching.current = outcome();
      return [edit.announcement, outcome()].filter(Boolean).join('. ');
    });
  }, [context.state.revision, status === 'working']);
  useLayoutEffect(() => {
    const said = saidWhileSearching.current;
    saidWhileSearching.current = undefined;
    if (said && status === 'ready' && screen !== 'test' && said !== outcome()) context.announce(outcome);
  }, [status]);
}
