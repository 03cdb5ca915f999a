// Files in and out.

import { checkIsText, checkTextSize, type Field } from '#wasm';

/** Enough of a file's start to recognise a spreadsheet's workbook. */
const SIGNATURE_LENGTH = 8;
/** How long the browser has to start a download before its address is released. */
const DOWNLOAD_START_MS = 60_000;

/** A file's text, in UTF-8 or in whatever its byte-order mark says. */
export async function readText(file: Blob, field: Field): Promise<string> {
  // UTF-16 takes two bytes a character, so only a file of twice the limit is surely past it.
  checkTextSize(field, file.size / 2);
  const reader = new FileReader();
  const text = await new Promise<string>((resolve, reject) => {
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
  checkIsText(field, text.slice(0, SIGNATURE_LENGTH));
  return text;
}

/** A text box holds only line feeds, and places in the text must match the box. */
export function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

/** iOS needs the input to be in the document, and would grey out `.fairway` files if it listed the types to accept. */
export function chooseFile(near: Node, onChosen: (file: File) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
  input.addEventListener('cancel', () => input.remove());
  input.addEventListener('change', () => {
    if (input.files?.[0]) onChosen(input.files[0]);
    input.remove();
  });
  near.getRootNode().appendChild(input);
  input.click();
}

/** Handlers that take a dropped file. Text that is dragged in is left to the browser. */
export function dropHandlers(
  onDropped: (file: File) => void,
): Record<'onDragOver' | 'onDrop', (event: DragEvent) => void> {
  return {
    onDragOver(event) {
      if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
    },
    onDrop(event) {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      event.stopPropagation();
      onDropped(file);
    },
  };
}

/** Saves `content` as a file. `name` must not hold text that a person has entered. */
export function download(name: string, content: Blob | string): void {
  const href = URL.createObjectURL(
    typeof content === 'string' ? new Blob([content], { type: 'application/octet-stream' }) : content,
  );
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS);
}
