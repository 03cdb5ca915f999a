// The texts that a sandbox is made from. They come with the Golf screen's other parts, before it is shown.

export const sources = { frame: '', javascriptWorker: '' };

export function provideSources(loaded: typeof sources): void {
  Object.assign(sources, loaded);
}
