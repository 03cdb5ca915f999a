// A shadow root that goes on working when a host moves its element to another document.

import { windowOf } from '../window';

/** A constructed sheet works only in the document that made it. */
const sheets = new WeakMap<Document, CSSStyleSheet>();

/**
 * Preact makes each element in its parent's registry. Chromium leaves a moved root that of its old document, and then
 * refuses it, so ours has none.
 */
export function attachRoot(element: HTMLElement): ShadowRoot {
  try {
    return element.attachShadow({ mode: 'open', customElementRegistry: null });
  } catch {
    // WebKit threw for null when the option was new.
    return element.attachShadow({ mode: 'open' });
  }
}

/** Such a sheet is shared by all elements, and needs no leave from a content security policy. */
export function addStyleSheet(root: ShadowRoot): void {
  let sheet = sheets.get(root.ownerDocument);
  if (!sheet) {
    sheet = new (windowOf(root).CSSStyleSheet)();
    sheet.replaceSync(ELEMENT_CSS);
    sheets.set(root.ownerDocument, sheet);
  }
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [sheet];
}
