// A shadow root that goes on working when a host moves its element to another document.

import { windowOf } from '../window';

/** A constructed sheet works only in the document that made it. */
const sheets = new WeakMap<Document, CSSStyleSheet>();

/**
 * Our root has no registry of custom elements. Preact makes each element in its parent's registry, but when a root is
 * moved, Chromium leaves it the registry of its old document and then refuses to use that.
 */
export function attachRoot(element: HTMLElement): ShadowRoot {
  try {
    return element.attachShadow({ mode: 'open', customElementRegistry: null });
  } catch {
    // Some versions of WebKit throw for a null registry.
    return element.attachShadow({ mode: 'open' });
  }
}

/** A constructed sheet is shared by all the elements in a document, and no content security policy blocks it. */
export function addStyleSheet(root: ShadowRoot): void {
  let sheet = sheets.get(root.ownerDocument);
  if (!sheet) {
    sheet = new (windowOf(root).CSSStyleSheet)();
    sheet.replaceSync(ELEMENT_CSS);
    sheets.set(root.ownerDocument, sheet);
  }
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [sheet];
}
