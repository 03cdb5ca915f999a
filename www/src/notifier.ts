// The one way in which a part tells others that it has changed.

/** A state that a view can follow. */
export interface Observable<State> extends Pick<Notifier, 'subscribe'> {
  readonly state: State;
}

export class Notifier {
  readonly #listeners = new Set<() => void>();

  /** Gives a function that ends the subscription. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  protected notify(): void {
    // The loop is over a copy, since a listener may subscribe or unsubscribe while it is being called.
    for (const listener of [...this.#listeners]) listener();
  }
}
