let sheet: CSSStyleSheet | undefined;

/** A constructed sheet is shared by all elements, and needs no leave from a content security policy. */
export function styleSheet(): CSSStyleSheet {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(ELEMENT_CSS);
  }
  return sheet;
}
