// Starts a worker by whichever way the host allows. The worker runs this same script.

import { startEngine } from './engine';

/** Known only while the script first runs. */
export const scriptUrl = (globalThis.document?.currentScript as HTMLScriptElement | null | undefined)?.src;
let blobUrl: string | undefined;

export async function startWorker(): Promise<Worker | undefined> {
  const module = await startEngine();
  // A strict content security policy allows only the first way; another origin or a file, only the second.
  const isOwn = scriptUrl?.startsWith(`${self.origin}/`);
  const first = isOwn && scriptUrl ? await tryWorker(scriptUrl, module) : undefined;
  if (first) return first;
  blobUrl ??= URL.createObjectURL(new Blob([`(${fairwayScript})()`], { type: 'text/javascript' }));
  return tryWorker(blobUrl, module);
}

async function tryWorker(url: string, module: WebAssembly.Module): Promise<Worker | undefined> {
  let worker: Worker | undefined;
  const isReady = await new Promise<boolean>((settle) => {
    worker = new Worker(url);
    worker.onmessage = ({ data }: MessageEvent<boolean>) => settle(data);
    worker.onerror = (event) => {
      event.preventDefault();
      settle(false);
    };
    worker.postMessage(module);
  }).catch(() => false);
  if (!isReady) worker?.terminate();
  return isReady ? worker : undefined;
}
