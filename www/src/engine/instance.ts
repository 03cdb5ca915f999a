// The one wasm instance of this thread, and its replacement after a trap.

import init, { __wbg_reset_state as reset } from '#wasm';
import { isInputError } from './errors';

/** How many times the instance has been replaced. */
let generation = 0;

export async function instantiate(module: WebAssembly.Module): Promise<void> {
  await init({ module_or_path: module });
}

/** Runs wasm calls. Any failure but an `InputError` may have left memory corrupt, so the instance is replaced. */
export function guard<T>(calls: () => T): T {
  const before = generation;
  try {
    return calls();
  } catch (error) {
    // If the generation has changed, a `guard` inside this one has replaced the instance already.
    if (!isInputError(error) && generation === before) {
      reset();
      generation++;
    }
    throw error;
  }
}

/** Runs wasm calls, and after a crash runs them once more on the fresh instance. */
export function withRetry<T>(calls: () => T): T {
  try {
    return guard(calls);
  } catch (error) {
    if (isInputError(error)) throw error;
    console.error('Fairway crashed, and tries again on a fresh instance.', error);
    return guard(calls);
  }
}

/** An object in wasm memory. It is made on first use, and made again if the instance has since been replaced. */
export class WasmObject<T extends { free(): void }> {
  readonly #make: () => T;
  #object: { value: T; generation: number } | undefined;

  constructor(make: () => T) {
    this.#make = make;
  }

  use<R>(calls: (value: T) => R): R {
    return guard(() => {
      if (this.#object?.generation !== generation) this.#object = { value: this.#make(), generation };
      return calls(this.#object.value);
    });
  }

  free(): void {
    const object = this.#object;
    this.#object = undefined;
    withRetry(() => {
      // An object of an earlier generation went with its instance, so there is nothing to free.
      if (object?.generation === generation) object.value.free();
    });
  }
}

/** Makes an object in wasm memory, uses it and frees it. */
export function using<T extends { free(): void }, R>(make: () => T, calls: (value: T) => R): R {
  const owned = new WasmObject(make);
  try {
    return owned.use(calls);
  } finally {
    owned.free();
  }
}
