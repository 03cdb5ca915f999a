// A session on a stage: keeps the picture current, and turns gestures into edits.

import type { Fault, Target } from '#wasm';
import { flatten } from '../api/given';
import type { Kind } from '../api/public';
import { PANELS } from '../panels';
import type { Brush, Panel, Position } from '../panels/panel';
import type { Doc } from '../state/doc';
import type { News } from '../state/session';
import type { Context } from '../ui/context';
import { h, setText, uniqueId } from '../ui/dom';
import { cameraOf, fit, holdStill, reveal } from './camera';
import { Cursor } from './cursor';
import { type Stroke, watchPointers } from './pointer';
import { Stage } from './stage';

export class BoardView<K extends Kind> {
  readonly stage: Stage;
  readonly cursor: Cursor;
  /** Makes a drag move the view even where it would paint. */
  prefersPanning = false;
  readonly #context: Context<K>;
  readonly #panel: Panel<K>;
  readonly #onBlocked: () => void;
  readonly #readout = h('span', { class: 'readout', 'aria-hidden': 'true' });
  readonly #description = h('p', { class: 'unseen', id: uniqueId() });
  #position: Position<K> | undefined;
  /** The documents in which the board itself made the food, so that undo need not move the view. */
  readonly #madeHere = new WeakSet<Doc>();
  #shownDoc: Doc | undefined;

  /** `onBlocked` is called in place of an edit while the text cannot be read, as the edit would overwrite it. */
  constructor(context: Context<K>, onBlocked: () => void) {
    [this.#context, this.#panel, this.#onBlocked] = [context, PANELS[context.session.kind], onBlocked];
    this.stage = new Stage(context.signal);
    this.stage.element.append(this.#readout, this.#description);
    const { session, words, announce } = context;
    this.stage.canvas.setAttribute('aria-label', words.boardLabel(words[session.kind].name));
    this.stage.canvas.setAttribute('aria-describedby', this.#description.id);
    this.cursor = new Cursor(this.stage, {
      act: (target) => this.#begin()(target),
      arrive: (target) => {
        this.#showCoordinates(target);
        if (this.#position) announce(this.#panel.describeTarget(this.#position, target, words));
      },
      nextFood: (target, by) => this.#position && this.#panel.nextFood?.(this.#position, target, by),
    });
    watchPointers(this.stage, {
      ownsWheel: context.home === 'page',
      paints: (target) => this.#isEditable && !this.prefersPanning && this.#panel.paints(target, session.isJudging),
      begin: () => this.#begin(),
      hover: (target) => this.#showCoordinates(target),
    });
    session.listen((news) => this.#render(news), context.signal);
    this.#render({});
  }

  /** Marks the cells of these faults. One that was chosen is also brought into view. */
  markFaults(faults: Fault[], isChosen: boolean): void {
    const cells = faults.flatMap((fault) => fault.cells);
    this.stage.mark(flatten(cells) ?? new Int32Array());
    if (!isChosen || !cells[0]) return;
    const isTooSmallToSee = (cameraOf(this.stage)?.scale ?? Number.POSITIVE_INFINITY) < 6;
    if (isTooSmallToSee) this.stage.adjust({ camera: this.stage.fitted('marked') });
    else reveal(this.stage, cells[0]);
  }

  get #isEditable(): boolean {
    return this.#context.mode !== 'view';
  }

  #showCoordinates(target: Target | undefined): void {
    setText(this.#readout, target?.zone === 'dish' ? `(${target.cell.join(', ')})` : '');
  }

  #render({ edit, outcomeOf }: News): void {
    const { doc, analysis, isBusy, isJudging } = this.#context.session;
    const { solved, judged, failure } = analysis;
    this.stage.element.classList.toggle('stale', !!failure);
    this.stage.element.classList.toggle('busy', isBusy);
    this.stage.element.classList.toggle('editable', this.#isEditable);
    if (edit?.onBoard) this.#madeHere.add(doc);
    if (!solved) return;
    // While the visitor's answer cannot be read, ours must not stand in for it: a challenge would give it away.
    const answer = isJudging ? (judged?.answer ?? this.#panel.noAnswer(solved)) : undefined;
    if (solved.solution === this.#position?.solution && answer === this.#position.answer) return;

    const before = this.#shownDoc;
    const isOwnChange = this.#madeHere.has(doc) || (outcomeOf?.isTravel && before && this.#madeHere.has(before));
    if (before && before.food !== doc.food && !isOwnChange) {
      fit(this.stage);
      this.cursor.forget();
    }
    const position = { ...solved, answer };
    [this.#position, this.#shownDoc] = [position, doc];
    setText(this.#description, this.#panel.describe(position, this.#context.words));
    this.stage.show(() => this.#panel.board(position));
    if (this.#panel.isAnimated && edit && before?.house === doc.house) this.stage.animate();
  }

  #begin(): Stroke {
    const { session, words, announce } = this.#context;
    const group = {};
    let brush: Brush | undefined;
    const apply = (target: Target): void => {
      if (!this.#isEditable || !this.#position) return;
      if (session.analysis.failure) {
        this.#onBlocked();
        return;
      }
      const move = this.#panel.move({
        ...this.#position,
        doc: session.doc,
        target,
        picked: this.stage.look.picked,
        brush,
        words,
      });
      if (!move) return;
      brush = move.brush;
      holdStill(this.stage);
      this.stage.adjust({ picked: move.pick });
      if (!session.edit(move.change, { group, said: move.said, onBoard: true })) announce(move.said);
    };
    return (target) => session.whenReady(() => apply(target));
  }
}
