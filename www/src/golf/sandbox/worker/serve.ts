// The part of a sandbox's worker that is the same for every language.

import { type Call, MOST_OUTPUT, type Outcome, type Progress, type Reply } from '../protocol';

/** What a program has written in the present call. */
export class Output {
  printed = '';
  logged = '';

  get isFull(): boolean {
    return this.printed.length + this.logged.length > MOST_OUTPUT;
  }

  write(stream: 'printed' | 'logged', text: string): void {
    if (!this.isFull) this[stream] += text.slice(0, MOST_OUTPUT + 1);
  }

  /** Also ends the program, once it has written too much. */
  writeOrThrow(stream: 'printed' | 'logged', text: string): void {
    this.write(stream, text);
    if (this.isFull) throw new Error('too much output');
  }
}

/** Throws only if the interpreter itself has broken down. */
export type Interpreter = (call: Call) => Outcome | Promise<Outcome>;
type Start = (output: Output, files: ArrayBuffer[]) => Interpreter | Promise<Interpreter>;

export function serve(start: Start): void {
  closeStorage();
  const output = new Output();
  const connect = ({ ports: [port] }: MessageEvent): void => {
    if (!port) return;
    const send: (message: Progress | Reply) => void = port.postMessage.bind(port);
    port.onmessage = async ({ data: files }) => {
      try {
        const interpret = await start(output, files);
        port.onmessage = async ({ data: call }) => send(await answer(interpret, call, output));
        send('ready');
      } catch (error) {
        send({ failure: String(error) });
      }
    };
    send('started');
  };
  addEventListener('message', connect, { once: true });
}

/** WebKit gives even a worker with no origin caches of its own. A new worker would have them again. */
function closeStorage(): void {
  for (const [owner, name] of [
    [globalThis, 'caches'],
    [globalThis, 'Worker'],
    [navigator, 'storage'],
  ] as const) {
    for (let holder: object | null = owner; holder; holder = Object.getPrototypeOf(holder))
      Reflect.deleteProperty(holder, name);
  }
}

async function answer(interpret: Interpreter, call: Call, output: Output): Promise<Reply> {
  [output.printed, output.logged] = ['', ''];
  let [outcome, isBroken]: [Outcome, boolean] = [{ ending: 'crashed', text: '' }, false];
  try {
    outcome = await interpret(call);
  } catch (error) {
    [outcome.text, isBroken] = [String(error), true];
  }
  const isFlood = output.isFull || (outcome.ending === 'returned' && outcome.text.length > MOST_OUTPUT);
  const { printed, logged } = output;
  const text = outcome.text.slice(0, MOST_OUTPUT);
  return { ending: isFlood ? 'flooded' : outcome.ending, text, printed, logged, isBroken };
}
