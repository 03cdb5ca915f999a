// An interpreter that lives in WebAssembly. A program can change only its memory and its files, so restoring the
// memory from a copy and resetting the files makes it clean.

import type { Interpreter, Loaded } from './interpreter';

/** Memory never shrinks, and Ruby takes new pages after each restore. A worker that grows this much is replaced. */
const MAX_GROWTH = 128 * 2 ** 20;
const PAGE_BYTES = 2 ** 16;

/** `undefined` is a page of zeros. Half of the pages are, and filling one is five times as quick as copying it. */
type Page = Int32Array | undefined;

export interface Instance {
  memory(): ArrayBufferLike;
  resetFiles(): void;
  /** Sends python.py or ruby.rb a JSON list of a method's name and its arguments. The reply is JSON too. */
  ask(request: string): string;
}

export function interpreterOf({ memory, resetFiles, ask }: Instance): Interpreter {
  /** Made when it is first needed, as it adds half to what a waiting worker holds. */
  let cleanPages: Page[] | undefined;
  const perform = (...request: unknown[]): Loaded => JSON.parse(ask(JSON.stringify(request)));
  return {
    clean() {
      if (cleanPages) restore(memory(), cleanPages);
      else cleanPages = copyOf(memory());
      resetFiles();
    },
    isTooLarge: () => memory().byteLength > (cleanPages?.length ?? 0) * PAGE_BYTES + MAX_GROWTH,
    run: (code) => perform('run', code),
    load: (code) => perform('load', code),
    call: ({ expression, names, gives }, values) => perform('call', expression, names, gives, JSON.parse(values)),
  };
}

function copyOf(memory: ArrayBufferLike): Page[] {
  return Array.from({ length: memory.byteLength / PAGE_BYTES }, (_, index) => {
    const page = pageAt(memory, index);
    return isZero(page) ? undefined : page.slice();
  });
}

function restore(memory: ArrayBufferLike, pages: Page[]): void {
  for (const [index, page] of pages.entries()) {
    if (page) pageAt(memory, index).set(page);
    else pageAt(memory, index).fill(0);
  }
}

function pageAt(memory: ArrayBufferLike, index: number): Int32Array {
  return new Int32Array(memory, index * PAGE_BYTES, PAGE_BYTES / Int32Array.BYTES_PER_ELEMENT);
}

/** A plain loop is many times as quick as `every`. */
function isZero(page: Int32Array): boolean {
  for (let at = 0; at < page.length; at++) if (page[at] !== 0) return false;
  return true;
}
