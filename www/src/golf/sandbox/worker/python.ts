// The worker that runs Python, with Pyodide.

import { loadPyodide, type PyodideAPI, type PyodideConfig } from 'pyodide';
import createPyodideModule from 'pyodide/pyodide.asm.mjs';
import { interpreterOf } from './in-wasm';
import driver from './python.py';
import { serve } from './serve';
import type { Streams } from './streams';

/** A `Blob` would save copying, but WebKit cannot read one in this sandbox. */
interface Image {
  module: WebAssembly.Module;
  library: ArrayBuffer;
  lockFileContents: string;
  /** The memory of a Python that has just started. Starting from it takes a tenth of the time. */
  snapshot?: Uint8Array;
}

/** The parts of Emscripten's module that Pyodide's types leave out. */
interface Emscripten {
  HEAPU8: Uint8Array;
  _emscripten_stack_get_base(): number;
  _PyThreadState_Get(): number;
  _PyUnstable_ThreadState_SetStackProtection(thread: number, start: number, size: number): number;
  FS: typeof FS & { streams: (FS.FSStream | null)[]; filesystems: { MEMFS: globalThis.Emscripten.FileSystemType } };
}

/**
 * The browser's own stack holds more calls once it has optimised their code, so a deep recursion would pass on some runs
 * and not on others. With this much of its C stack, Python stops first, and always at the same depth.
 */
const STACK_BYTES = 170_000;
const FOLDERS = ['/home/pyodide', '/tmp'];
/** Pyodide prints this on the program's standard output when it breaks down. */
const FATAL_TRACEBACK = /Stack \(most recent call first\):\n( .*\n)*$/;

serve<Image>({
  language: 'python',
  async prepare([wasm = new ArrayBuffer(0), library = new ArrayBuffer(0), lockFile]) {
    const image = {
      module: await WebAssembly.compile(wasm),
      library,
      lockFileContents: new TextDecoder().decode(lockFile),
    };
    const pyodide = await load(image, { _makeSnapshot: true });
    return { ...image, snapshot: pyodide.makeMemorySnapshot() };
  },
  async start(image, streams) {
    const pyodide = await load(image, { _loadSnapshot: image.snapshot });
    const emscripten: Emscripten = Reflect.get(pyodide, '_module');
    connectStreams(pyodide, streams);
    limitStack(emscripten);
    const perform: (request: string) => string = pyodide.runPython(driver, { globals: pyodide.toPy({}) });
    for (const folder of FOLDERS) emscripten.FS.mount(emscripten.FS.filesystems.MEMFS, {}, folder);
    return interpreterOf({
      memory: () => emscripten.HEAPU8.buffer,
      resetFiles: () => resetFiles(emscripten),
      ask(request) {
        try {
          return perform(request);
        } catch (error) {
          streams.printed = streams.printed.replace(FATAL_TRACEBACK, '');
          // `os._exit` does not come back through Python. It arrives here as a JavaScript error.
          const { name, status } = Object(error);
          if (name !== 'Exit') throw error;
          return streams.exit(status);
        }
      },
    });
  },
});

/**
 * Pyodide insists on fetching and compiling its own files. So while it loads, those two functions are replaced by ones
 * that give it ours.
 */
async function load({ module, library, lockFileContents }: Image, config: PyodideConfig): Promise<PyodideAPI> {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  globalThis.fetch = async (address) => new Response(String(address).endsWith('.zip') ? library : '');
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  try {
    // With a fixed seed, sets have the same order in every run.
    const env = { PYTHONHASHSEED: '0' };
    return await loadPyodide({ indexURL: 'file:///', createPyodideModule, lockFileContents, env, ...config });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

function connectStreams(pyodide: PyodideAPI, streams: Streams): void {
  const writer = (take: (bytes: Uint8Array) => void): { write(bytes: Uint8Array): number } => ({
    write(bytes) {
      take(bytes);
      return bytes.length;
    },
  });
  pyodide.setStdout(writer(streams.byteWriter('printed')));
  pyodide.setStderr(writer(streams.byteWriter('logged')));
  pyodide.setStdin({
    read(buffer: Uint8Array): number {
      const bytes = streams.read(buffer.length);
      buffer.set(bytes);
      return bytes.length;
    },
  });
}

function limitStack(emscripten: Emscripten): void {
  const start = emscripten._emscripten_stack_get_base() - STACK_BYTES;
  emscripten._PyUnstable_ThreadState_SetStackProtection(emscripten._PyThreadState_Get(), start, STACK_BYTES);
}

/** A program may have closed the standard streams, as `open(0)` does, and opened or written other files. */
function resetFiles({ FS }: Emscripten): void {
  for (const stream of FS.streams) if (stream) FS.close(stream);
  FS.open('/dev/stdin', 'r');
  FS.open('/dev/stdout', 'w');
  FS.open('/dev/stderr', 'w');
  for (const folder of FOLDERS) {
    FS.unmount(folder);
    FS.mount(FS.filesystems.MEMFS, {}, folder);
  }
}
