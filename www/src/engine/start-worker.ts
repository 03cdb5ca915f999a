// Starts a worker by whichever way the host allows.

import { scriptUrl } from './script-url';
import { startEngine } from './start';

const START_WITHIN_MS = 3000;

/** A way to get the address of the worker's script. */
type Way = () => string;

/** The ways that have not failed yet, best first. */
let ways: Way[] | undefined;

let workerFile: Way | undefined;

/** For a build whose worker is also a file of its own. */
export function provideWorkerFile(address: Way): void {
  workerFile = address;
}

/** Gives `undefined` where no worker can start. */
export async function startWorker(): Promise<Worker | undefined> {
  const module = await startEngine();
  ways ??= allWays();
  for (const way of ways) {
    try {
      return await tryWorker(way(), module);
    } catch (error) {
      console.warn('Fairway could not start a worker, and will try another way.', error);
      ways = ways.filter((other) => other !== way);
    }
  }
  return undefined;
}

/**
 * Under a strict content security policy, a worker can start only from the script's own address. A script from another
 * origin, or from a file, can start one only from a Blob.
 */
function allWays(): Way[] {
  let blobUrl: string | undefined;
  const source = (): string => WORKER_SOURCE ?? `(${fairwayScript})(true)`;
  const byBlob = (): string => {
    blobUrl ??= URL.createObjectURL(new Blob([source()], { type: 'text/javascript' }));
    return blobUrl;
  };
  const ownUrl = scriptUrl?.startsWith(`${self.origin}/`) && scriptUrl;
  if (ownUrl) return [() => ownUrl, byBlob];
  // The file comes second, as a bundler may have left it behind.
  return workerFile ? [byBlob, workerFile] : [byBlob];
}

async function tryWorker(url: string, module: WebAssembly.Module): Promise<Worker> {
  const worker = new Worker(url);
  let timer = 0;
  try {
    await new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(new Error('it did not answer')), START_WITHIN_MS);
      worker.onmessage = ({ data }: MessageEvent) => {
        if (data === true) resolve(data);
        else reject(new Error(data));
      };
      worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error(event.message ?? 'its script did not load'));
      };
      worker.postMessage(module);
    });
    return worker;
  } catch (error) {
    worker.terminate();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
