// The worker's side: its first message is the compiled wasm, and the rest are commands.

import { instantiate } from './instance';
import { type Command, Slicer } from './slicer';

/** Answers the first message with `true`, or with why it cannot work. */
export function serveCommands(): void {
  self.onmessageerror = () => self.postMessage('the wasm module could not be passed to it');
  self.onmessage = async ({ data: module }: MessageEvent<WebAssembly.Module>) => {
    const slicer = new Slicer((reply) => self.postMessage(reply));
    self.onmessage = ({ data: command }: MessageEvent<Command>) => slicer.send(command);
    self.postMessage(await instantiate(module).then(() => true, String));
  };
}
