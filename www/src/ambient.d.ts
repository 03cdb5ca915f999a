// The constants and modules that the build provides.

/** The element's bundled style sheet. */
declare const ELEMENT_CSS: string;

/** The wasm in base 64, in a script that carries it. */
declare const INLINE_WASM: string;

/** Whether this code runs as a script of its own, and not inside a host's bundle. */
declare const IS_OWN_SCRIPT: boolean;

/** The worker's script, in the builds that a host may bundle. As text, it is safe from the host's compiler. */
declare const WORKER_SOURCE: string | undefined;

/** In the page's builds, the function that holds this whole script. Its source starts a worker. */
declare function fairwayScript(isOwnScript: boolean): void;

/** The one copy of the wasm, in base 64, that the package's module and element share. */
declare module 'fairway:wasm' {
  export const base64: string;
}

/** The package's own module of the element. */
declare module 'fairway:embed';
