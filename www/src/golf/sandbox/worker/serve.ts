// The part of a sandbox's worker that is the same for every language: starting up, and taking jobs.

import type { Language } from '../../../screens/puzzle/golf-language';
import type { Job, Progress } from '../protocol';
import type { Interpreter } from './interpreter';
import { Session } from './session';
import type { Streams } from './streams';

export interface LanguageSetup<Image extends object> {
  language: Language;
  /** Does the slow part of starting, once for all workers. The image crosses to them as a message. */
  prepare(files: ArrayBuffer[]): Promise<Image>;
  start(image: Image, streams: Streams): Promise<Interpreter>;
}

export function serve<Image extends object>(setup: LanguageSetup<Image>): void {
  removeUnsafeGlobals();
  const connect = async ({ data: image, ports: [port] }: MessageEvent<Image | undefined>): Promise<void> => {
    if (!port) return;
    const send: (message: Progress) => void = port.postMessage.bind(port);
    send('started');
    try {
      await (image ? takeJobs(setup, image, port) : makeImage(setup, port));
      send('ready');
    } catch (error) {
      send({ failure: String(error) });
    }
  };
  addEventListener('message', connect, { once: true });
}

/** The files come from the page, and the image goes to the frame, which says when it has it. */
async function makeImage<Image extends object>(setup: LanguageSetup<Image>, port: MessagePort): Promise<void> {
  port.start();
  postMessage(await setup.prepare(await nextMessage<ArrayBuffer[]>(port)));
  await nextMessage(globalThis);
}

async function takeJobs<Image extends object>(
  setup: LanguageSetup<Image>,
  image: Image,
  port: MessagePort,
): Promise<void> {
  const session = new Session(setup.language, port.postMessage.bind(port));
  const interpreter = await setup.start(image, session.streams);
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
function removeUnsafeGlobals(): void {
  deleteEverywhere(globalThis, 'caches');
  deleteEverywhere(globalThis, 'Worker');
  deleteEverywhere(globalThis, 'importScripts');
  deleteEverywhere(navigator, 'storage');
}

/** Deletes a property from an object and from all its prototypes. */
function deleteEverywhere(owner: object, name: string): void {
  for (let holder: object | null = owner; holder; holder = Object.getPrototypeOf(holder))
    Reflect.deleteProperty(holder, name);
}
