// The worker that runs Ruby, with ruby.wasm.

import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from '@bjorn3/browser_wasi_shim';
import { RubyVM } from '@ruby/wasm-wasi';
import caller from './ruby.rb';
import { type Output, serve } from './serve';

serve(async (output, [wasm = new ArrayBuffer(0)]) => {
  const streams = [new OpenFile(new File([])), writer(output, 'printed'), writer(output, 'logged')];
  const wasip1 = new WASI([], [], [...streams, new PreopenDirectory('/', new Map())], { debug: false });
  const { vm } = await RubyVM.instantiateModule({
    module: await WebAssembly.compile(wasm),
    wasip1,
    // RubyGems takes seconds to load, so the libraries that come as gems are put on the path instead.
    args: ['ruby.wasm', '-EUTF-8', '--disable-gems', '-e_=0'],
  });
  vm.eval('$:.concat Dir["/usr/local/lib/ruby/gems/*/gems/*/lib"]');
  const fairway = vm.eval(caller);
  return ({ code, values }) => JSON.parse(fairway.call('call', vm.wrap(code), vm.wrap(values)).toString());
});

function writer(output: Output, stream: 'printed' | 'logged'): ConsoleStdout {
  const decoder = new TextDecoder();
  return new ConsoleStdout((bytes) => output.writeOrThrow(stream, decoder.decode(bytes, { stream: true })));
}
