// A program's standard input, output and error, for one case at a time.

import { type EarlyWrite, MAX_EARLY_WRITES, type Outcome, type Stream } from '../protocol';

const MAX_LOGGED = 8000;

export interface Listener {
  onEarlyWrite(write: EarlyWrite): void;
  /** The case is over, though the program may still be running. */
  onEnd(outcome: Outcome): void;
}

export class Streams {
  printed = '';
  logged = '';
  hasRead = false;
  readonly #listener: Listener;
  #unread: Uint8Array = new Uint8Array();
  #writes = 0;
  #outputLimit = 0;

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  open(input: string, outputLimit: number): void {
    this.printed = '';
    this.logged = '';
    this.hasRead = false;
    this.#unread = new TextEncoder().encode(input);
    this.#writes = 0;
    this.#outputLimit = outputLimit;
  }

  /** Up to `most` bytes of the input. There are none at its end. */
  read(most = this.#unread.length): Uint8Array {
    const bytes = this.#unread.subarray(0, most);
    this.#unread = this.#unread.subarray(most);
    this.hasRead = true;
    return bytes;
  }

  /** The next line without its line end, if there is one. */
  readLine(): string | undefined {
    const lineEnd = this.#unread.indexOf('\n'.charCodeAt(0));
    const bytes = this.read(lineEnd + 1);
    return bytes.length > 0 ? new TextDecoder().decode(bytes).slice(0, -1) : undefined;
  }

  write(stream: Stream, text: string): void {
    if (stream === 'logged') this.logged = (this.logged + text).slice(-MAX_LOGGED);
    else this.printed += text.slice(0, this.#outputLimit + 1);
    if (this.printed.length > this.#outputLimit) this.end({ ending: 'flooded' });
    this.#writes++;
    if (this.#writes <= MAX_EARLY_WRITES) this.#listener.onEarlyWrite({ stream, text: text.slice(0, MAX_LOGGED) });
  }

  /** A function that takes one stream's bytes, which may stop in the middle of a character. */
  byteWriter(stream: Stream): (bytes: Uint8Array) => void {
    const decoder = new TextDecoder();
    return (bytes) => this.write(stream, decoder.decode(bytes, { stream: true }));
  }

  /** Ends the case from inside the program. Catching the error that this throws changes nothing. */
  end(outcome: Outcome): never {
    this.#listener.onEnd(outcome);
    throw new Error('The program has ended.');
  }

  /** Ends the case as a process that exits with this status. */
  exit(status: unknown): never {
    return this.end(status ? { ending: 'crashed', text: `exit(${status})` } : { ending: 'finished' });
  }
}
