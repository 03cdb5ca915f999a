// The worker that runs Python, with Pyodide.

import { loadPyodide } from 'pyodide';
import createPyodideModule from 'pyodide/pyodide.asm.mjs';
import caller from './python.py';
import { type Output, serve } from './serve';

const SIGINT = 2;

serve(async (output, [wasm, library, lockFile]) => {
  const pyodide = await withFiles({ '.wasm': wasm, '.zip': library }, () =>
    loadPyodide({
      indexURL: 'file:///',
      createPyodideModule,
      lockFileContents: new TextDecoder().decode(lockFile),
      // Sets then have the same order in every run.
      env: { PYTHONHASHSEED: '0' },
    }),
  );
  pyodide.setStdin({ stdin: () => null });
  pyodide.setStdout(writer(output, 'printed'));
  pyodide.setStderr(writer(output, 'logged'));
  const call: (code: string, values: string, stopClock: () => void) => string = pyodide.runPython(caller);

  // Starting Pyodide again takes seconds, so a program is first asked to stop, as by Ctrl+C. Python polls this "buffer".
  let [deadline, isRunning] = [0, false];
  const isLate = (): boolean => performance.now() > deadline;
  const get = (): number => (isRunning && (output.isFull || isLate()) ? SIGINT : 0);
  pyodide.setInterruptBuffer(Object.defineProperty({}, 0, { get, set: () => undefined }) as Int32Array);
  const stopClock = (): void => {
    isRunning = false;
  };

  return ({ code, values, limitMs }) => {
    [deadline, isRunning] = [performance.now() + limitMs, true];
    try {
      const outcome = JSON.parse(call(code, values, stopClock));
      return isLate() ? { ending: 'slow', text: '' } : outcome;
    } catch (error) {
      // The interruption may land in our own Python, which is none the worse for it.
      if (error instanceof pyodide.ffi.PythonError && error.type === 'KeyboardInterrupt')
        return { ending: 'slow', text: '' };
      throw error;
    } finally {
      stopClock();
    }
  };
});

/** Pyodide can only fetch its files, and nothing can be fetched here. They are told apart by their endings. */
async function withFiles<T>(files: Record<string, ArrayBuffer | undefined>, start: () => Promise<T>): Promise<T> {
  const original = fetch;
  globalThis.fetch = async (address) =>
    new Response(files[String(address).replace(/.*\./, '.')], { headers: { 'content-type': 'application/wasm' } });
  try {
    return await start();
  } finally {
    globalThis.fetch = original;
  }
}

function writer(output: Output, stream: 'printed' | 'logged'): { write(bytes: Uint8Array): number } {
  const decoder = new TextDecoder();
  return {
    write(bytes) {
      output.write(stream, decoder.decode(bytes, { stream: true }));
      return bytes.length;
    },
  };
}
