// What the build provides beside TypeScript modules.

/** The element's bundled style sheet. */
declare const ELEMENT_CSS: string;
