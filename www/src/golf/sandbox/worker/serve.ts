// The part of a sandbox's worker that is the same for every language: starting up, and taking jobs.

import type { Language } from '../../../screens/puzzle/golf-language';
import type { Job, Progress } from '../protocol';
import type { Interpreter } from './interpreter';
import { Session } from './session';
import type { Streams } from './streams';

export interface Runtime<Image extends object> {
  language: Language;
  /** Does the slow part of starting, once for all workers. The image crosses to them as a message. */
  prepare(files: ArrayBuffer[]): Promise<Image>;
  start(image: Image, streams: Streams): Promise<Interpreter>;
}

export function serve<Image extends object>(runtime: Runtime<Image>): void {
  removeWaysOut();
  const connect = async ({ data: image, ports: [port] }: MessageEvent<Image | undefined>): Promise<void> => {
    if (!port) return;
    const send: (message: Progress) => void = port.postMessage.bind(port);
    send('started');
    try {
      await (image ? takeJobs(runtime, image, port) : makeImage(runtime, port));
      send('ready');
    } catch (error) {
      send({ failure: String(error) });
    }
  };
  addEventListener('message', connect, { once: true });
}

/** The files come from the page, and the image goes to the frame, which says when it has it. */
async function makeImage<Image extends object>(runtime: Runtime<Image>, port: MessagePort): Promise<void> {
  port.start();
  postMessage(await runtime.prepare(await nextMessage<ArrayBuffer[]>(port)));
  await nextMessage(globalThis);
}

async function takeJobs<Image extends object>(runtime: Runtime<Image>, image: Image, port: MessagePort): Promise<void> {
  const session = new Session(runtime.language, port.postMessage.bind(port));
  const interpreter = await runtime.start(image, session.streams);
  port.onmessage = ({ data: job }: MessageEvent<Job>) => session.work(interpreter, job);
}

function nextMessage<T>(source: EventTarget): Promise<T> {
  return new Promise((resolve) => {
    source.addEventListener('message', (event) => resolve((event as MessageEvent<T>).data), { once: true });
  });
}

/**
 * WebKit gives even a worker with no origin caches of its own, and a new worker would have them again.
 * Nothing here has a use for `importScripts`.
 */
function removeWaysOut(): void {
  for (const [owner, name] of [
    [globalThis, 'caches'],
    [globalThis, 'Worker'],
    [globalThis, 'importScripts'],
    [navigator, 'storage'],
  ] as const) {
    for (let holder: object | null = owner; holder; holder = Object.getPrototypeOf(holder))
      Reflect.deleteProperty(holder, name);
  }
}
