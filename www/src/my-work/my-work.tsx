// The work that is kept, as the screens see it: its menu items, its list, its file, and word of any trouble.

import type { VNode } from 'preact';
import { Notifier } from '../notifier';
import type { SavedWork } from '../screens/context';
import { type Failure, failureOf, type Storage, type StorageState } from '../storage/storage';
import { bringBack } from '../storage/versions';
import { isWorkFile, MAX_MEGABYTES, mergeWork, readWorkFile, workFileName, writeWorkFile } from '../storage/work-file';
import { download, readText } from '../ui/files';
import type { MenuItem } from '../ui/menu';
import type { Notice, Notices } from '../ui/notices';
import { today } from '../ui/today';
import type { Words } from '../words/words';
import { WorkDialog } from './dialog';
import type { Piece } from './pieces';

/** Enough of a file to hold its first field, in any encoding. */
const START_BYTES = 200;

/** The page or the widget that the work is kept for. */
export interface Owner {
  readonly notices: Notices;
  /** The function that opens a piece, if it can be opened here. */
  openerOf(piece: Piece): (() => void) | undefined;
  /** Whether trouble with this record is this owner's to report. */
  owns(key: string): boolean;
}

export class MyWork extends Notifier implements SavedWork {
  readonly storage: Storage;
  readonly owner: Owner;
  #state = { isListOpen: false };
  /** The storage's state when its troubles were last reported. */
  #lastReported: StorageState = {};
  #closeFailureNotice: (() => void) | undefined;

  constructor(storage: Storage, owner: Owner) {
    super();
    this.storage = storage;
    this.owner = owner;
    storage.subscribe(() => this.#reportTrouble());
    this.#reportTrouble();
  }

  get state(): { isListOpen: boolean } {
    return this.#state;
  }

  get isSaving(): boolean {
    return !this.storage.state.failure;
  }

  menuItems({ work }: Words): MenuItem[] {
    return [
      { label: work.menu, action: () => this.setListOpen(true) },
      { label: work.saveAll, action: () => this.saveAll() },
    ];
  }

  list(words: Words): VNode {
    return <WorkDialog myWork={this} words={words} />;
  }

  setListOpen(isListOpen: boolean): void {
    this.#state = { isListOpen };
    this.notify();
  }

  saveAll(): void {
    download(workFileName(today()), writeWorkFile(this.storage));
  }

  async openFile(file: File): Promise<boolean> {
    if (!isWorkFile(file.name, await readText(file.slice(0, START_BYTES), 'code'))) return false;
    const refuse = (why: (words: Words) => string): Notice => ({
      say: (words) => words.files.notOpened(file.name, why(words)),
      isError: true,
    });
    const merge = (text: string): Notice => {
      const records = readWorkFile(text);
      if (typeof records === 'string') return refuse(({ work }) => work.refusals[records]);
      try {
        const merged = mergeWork(this.storage, records);
        return { say: ({ work }) => work.merged(merged), action: this.#openListAction };
      } catch (error) {
        return { ...refuse(({ work }) => work.refusals[failureOf(error)]), action: this.#openListAction };
      }
    };
    const isTooLarge = file.size > MAX_MEGABYTES * 2 ** 20;
    const notice = isTooLarge
      ? refuse(({ work }) => work.tooLarge(MAX_MEGABYTES))
      : merge(await readText(file, 'code'));
    this.owner.notices.show(notice);
    return true;
  }

  /** Swaps an earlier version with the present one, and shows it. */
  bringBack(piece: Piece): void {
    try {
      bringBack(this.storage, piece.slot);
      this.owner.openerOf(piece)?.();
      this.owner.notices.show({ say: ({ work }) => work.broughtBack });
    } catch (error) {
      this.owner.notices.show({ say: ({ work }) => work.refusals[failureOf(error)], isError: true });
    }
  }

  get #openListAction(): Notice['action'] {
    return { label: ({ work }) => work.title, go: () => this.setListOpen(true) };
  }

  #reportTrouble(): void {
    const { failure, unreadableRecord } = this.storage.state;
    const before = this.#lastReported;
    this.#lastReported = this.storage.state;
    if (failure !== before.failure) {
      this.#closeFailureNotice?.();
      this.#closeFailureNotice = failure && this.owner.notices.show(this.#noticeOf(failure));
    }
    if (unreadableRecord && unreadableRecord !== before.unreadableRecord && this.owner.owns(unreadableRecord.key)) {
      const say = ({ work }: Words): string => work.unreadableRecord[unreadableRecord.why];
      this.owner.notices.show({ say, isError: true, isLasting: true, action: this.#openListAction });
    }
  }

  #noticeOf(failure: Failure): Notice {
    return {
      say: ({ work }) => work.failures[failure],
      reminder: ({ work }) => work.notSaving,
      isError: true,
      isLasting: true,
      action: this.#openListAction,
    };
  }
}
