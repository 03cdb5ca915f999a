// Files in and out.

import { checkTextSize, type Field } from '#wasm';
import { h } from './dom';

/** A file's text, in UTF-8 or in the encodings that spreadsheets save. */
export async function readText(file: Blob, field: Field): Promise<string> {
  // UTF-16 takes two bytes a character, so only a file of twice the limit is surely past it.
  checkTextSize(field, file.size / 2);
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    // Older spreadsheets save in a one-byte code page, and all of those agree on digits and signs.
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return 'utf-8';
}

export function chooseFile(onChosen: (file: File) => void): void {
  const input = h('input', { type: 'file', accept: '.fairway,.txt,.csv,.tsv,.json,.md,text/*' });
  input.addEventListener('change', () => input.files?.[0] && onChosen(input.files[0]));
  input.click();
}

/** Makes `zone` take a dropped file. Text that is dragged in is left to the browser. */
export function acceptDrops(zone: HTMLElement, onDropped: (file: File) => void): void {
  const hasFile = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;
  zone.addEventListener('dragover', (event) => hasFile(event) && event.preventDefault());
  zone.addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    onDropped(file);
  });
}

/** `name` never holds anyone's text. */
export function download(name: string, content: Blob | string): void {
  const href = URL.createObjectURL(
    typeof content === 'string' ? new Blob([content], { type: 'application/octet-stream' }) : content,
  );
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
