// The worker that runs Ruby, with ruby.wasm.

import { ConsoleStdout, Fd, PreopenDirectory, WASI, WASIProcExit, wasi } from '@bjorn3/browser_wasi_shim';
import { RubyVM } from '@ruby/wasm-wasi';
import { interpreterOf } from './in-wasm';
import driver from './ruby.rb';
import { serve } from './serve';
import type { Streams } from './streams';

serve({
  language: 'ruby',
  prepare: async ([wasm = new ArrayBuffer(0)]) => ({ module: await WebAssembly.compile(wasm) }),
  async start({ module }, streams) {
    const wasip1 = new WASI([], [], newFiles(streams), { debug: false });
    // RubyGems takes seconds to load, so ruby.rb puts the libraries that come as gems on the path instead.
    const args = ['ruby.wasm', '-EUTF-8', '--disable-gems', '-e_=0'];
    const { vm, instance } = await RubyVM.instantiateModule({ module, wasip1, args });
    const memory = instance.exports.memory as WebAssembly.Memory;
    // The library's usual way to pass values to Ruby loads its `js` gem, which a program could then rely on.
    const { guest } = vm;
    const [driverObject] = guest.rbEvalStringProtect(`${driver}\0`);
    const perform = guest.rbIntern('perform\0');

    const ask = (request: string): string => {
      // A JSON list of strings and numbers is valid Ruby too, once `#` is escaped so that nothing is interpolated.
      const [list] = guest.rbEvalStringProtect(`${request.replaceAll('#', '\\#')}\0`);
      const [json, status] = guest.rbFuncallvProtect(driverObject, perform, [list]);
      if (status) throw new Error('Ruby left the program in a way that Fairway cannot follow');
      return guest.rstringPtr(json);
    };
    return interpreterOf({
      memory: () => memory.buffer,
      resetFiles() {
        wasip1.fds = newFiles(streams);
      },
      ask(request) {
        try {
          return ask(request);
        } catch (error) {
          // To collect garbage or raise an error, ruby.wasm copies the stack into a buffer, and traps if that is full.
          if (error instanceof WebAssembly.RuntimeError && /unreachable/i.test(error.message))
            return streams.end({ ending: 'too deep' });
          if (!(error instanceof WASIProcExit)) throw error;
          return streams.exit(error.code);
        }
      },
    });
  },
});

function newFiles(streams: Streams): Fd[] {
  const outputs = [streams.byteWriter('printed'), streams.byteWriter('logged')].map((write) => new Output(write));
  return [new Input(streams), ...outputs, new PreopenDirectory('/', new Map())];
}

/** With no type, a stream is no terminal, so Ruby does not colour its errors. */
function statusOfPipe(rights: number): { ret: number; fdstat: wasi.Fdstat } {
  const fdstat = new wasi.Fdstat(wasi.FILETYPE_UNKNOWN, 0);
  fdstat.fs_rights_base = BigInt(rights);
  return { ret: 0, fdstat };
}

class Output extends ConsoleStdout {
  override fd_fdstat_get(): ReturnType<typeof statusOfPipe> {
    return statusOfPipe(wasi.RIGHTS_FD_WRITE);
  }
}

class Input extends Fd {
  readonly #streams: Streams;

  constructor(streams: Streams) {
    super();
    this.#streams = streams;
  }

  override fd_fdstat_get(): ReturnType<typeof statusOfPipe> {
    return statusOfPipe(wasi.RIGHTS_FD_READ);
  }

  override fd_filestat_get(): { ret: number; filestat: wasi.Filestat } {
    return { ret: 0, filestat: new wasi.Filestat(0n, wasi.FILETYPE_UNKNOWN, 0n) };
  }

  override fd_read(size: number): { ret: number; data: Uint8Array } {
    return { ret: 0, data: this.#streams.read(size) };
  }
}
