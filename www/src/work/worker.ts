// The worker's side: its first message is the compiled wasm, and the rest are orders.

import { instantiate } from '../api/instance';
import { type Order, Slicer } from './slicer';

export function serveOrders(): void {
  self.onmessageerror = () => self.postMessage(false);
  self.onmessage = async ({ data: module }: MessageEvent<WebAssembly.Module>) => {
    const slicer = new Slicer((reply) => self.postMessage(reply));
    self.onmessage = ({ data: order }: MessageEvent<Order>) => slicer.take(order);
    self.postMessage(
      await instantiate(module).then(
        () => true,
        () => false,
      ),
    );
  };
}
