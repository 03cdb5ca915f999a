// The work on the page: a draft of each puzzle, and at most one puzzle that came by link.

import type { Kind } from '../api/public';
import { FairwayPuzzle, type PageTies, pageTies } from '../element/element';
import { type Holding, hold, openingExample } from '../element/holding';
import { codeOf, docOf } from '../state/codes';
import { draftSlot, type Slot, type Store, visitSlot } from './storage';

export interface Sheet {
  element: FairwayPuzzle;
  holding: Holding;
}

export class Desk {
  visit: Sheet | undefined;
  readonly #drafts = new Map<Kind, Sheet>();
  readonly #store: Store;
  readonly #ties: Pick<PageTies, 'home' | 'openCode'>;

  constructor(store: Store, ties: Pick<PageTies, 'home' | 'openCode'>) {
    [this.#store, this.#ties] = [store, ties];
  }

  sheetFor(kind: Kind): Sheet {
    return this.visit?.holding.session.kind === kind ? this.visit : this.#draft(kind);
  }

  /** Opens a code beside the drafts. `isReturn` brings back the edits made to it before a reload. */
  open(code: string, isReturn: boolean): Kind {
    const { kind, doc } = docOf(code);
    const holding = hold(kind, doc);
    // The code as it came may end in a tracking parameter that other links share.
    const slot = visitSlot(codeOf(kind, holding.session.doc, true));
    const saved = isReturn ? this.#store.loadWork(slot) : undefined;
    if (saved) {
      holding.session.history.push({ ...holding.session.doc, ...saved.doc });
      holding.tab = saved.tab ?? holding.tab;
    }
    this.visit = this.#sheet(slot, holding);
    this.#store.saveWork(slot, holding);
    return kind;
  }

  /** Makes the linked puzzle the draft. Undo still brings the old draft back. */
  keepVisit(): void {
    if (!this.visit) return;
    const { session, tab } = this.visit.holding;
    const { holding } = this.#draft(session.kind);
    holding.session.history.push(session.doc);
    holding.tab = tab;
    this.#store.saveWork(draftSlot(session.kind), holding);
  }

  #draft(kind: Kind): Sheet {
    let sheet = this.#drafts.get(kind);
    if (!sheet) {
      const saved = this.#store.loadWork(draftSlot(kind));
      sheet = this.#sheet(draftSlot(kind), hold(kind, saved?.doc ?? openingExample(kind), saved?.tab));
      this.#drafts.set(kind, sheet);
    }
    return sheet;
  }

  #sheet(slot: Slot, holding: Holding): Sheet {
    const element = new FairwayPuzzle();
    const save = (): void => this.#store.saveWork(slot, holding);
    pageTies.set(element, { ...this.#ties, holding, onTab: save });
    element.setAttribute('kind', holding.session.kind);
    element.addEventListener('fairway-edit', save);
    return { element, holding };
  }
}
