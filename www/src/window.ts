/** The window that a node is in. A host may move a widget out of the one that our script runs in. */
export function windowOf(node: Node | null | undefined): Window & typeof globalThis {
  return node?.ownerDocument?.defaultView ?? window;
}
