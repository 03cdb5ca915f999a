// An interpreter that lives in WebAssembly. Its memory and its files are all that a program can change, so a copy of
// the one and a new set of the other make it clean.

import type { Interpreter, Loaded } from './interpreter';

/** Memory never shrinks, and Ruby takes new pages after each copy. */
const MOST_GROWTH = 128 << 20;
const PAGE_BYTES = 1 << 16;

/** None stands for zeros, which are half of the memory, and are five times as quick to write as to copy. */
type Page = Int32Array | undefined;

export interface Instance {
  memory(): ArrayBufferLike;
  renewFiles(): void;
  /** Gives a JSON list, the name of a verb and its arguments, to our own code in the interpreter. It gives JSON back. */
  ask(request: string): string;
}

export function interpreterOf({ memory, renewFiles, ask }: Instance): Interpreter {
  /** Made when it is first needed, as it adds half to what a waiting worker holds. */
  let cleanPages: Page[] | undefined;
  const perform = (...request: unknown[]): Loaded => JSON.parse(ask(JSON.stringify(request)));
  return {
    clean() {
      if (cleanPages) restore(memory(), cleanPages);
      else cleanPages = copyOf(memory());
      renewFiles();
    },
    isWorn: () => memory().byteLength > (cleanPages?.length ?? 0) * PAGE_BYTES + MOST_GROWTH,
    run: (code) => perform('run', code),
    load: (code) => perform('load', code),
    call: ({ expression, fields, gives }, values) => perform('call', expression, fields, gives, JSON.parse(values)),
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
