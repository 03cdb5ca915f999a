// The parts of the page that load on demand, and what stands in for one until it has.

import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type * as Golf from '../golf';
import { Button } from '../ui/controls';
import type { Words } from '../words/words';
import type * as Round from './round';

export interface Parts {
  golf: Part<typeof Golf>;
  round: Part<typeof Round>;
}

export class Part<Exports> {
  loaded: Exports | undefined;
  readonly #fetch: () => Promise<Exports>;
  #loading: Promise<Exports> | undefined;

  constructor(fetch: () => Promise<Exports>) {
    this.#fetch = fetch;
  }

  /** If it fails, the next call tries again. */
  async load(): Promise<void> {
    try {
      this.#loading ??= this.#fetch();
      this.loaded = await this.#loading;
    } catch (error) {
      console.warn('Fairway could not load a part of its page.', error);
      this.#loading = undefined;
    }
  }
}

interface Props<Exports> {
  part: Part<Exports>;
  words: Words;
  children(loaded: Exports): ComponentChildren;
}

export function OnDemand<Exports>({ part, words, children }: Props<Exports>): ComponentChildren {
  const [outcome, setOutcome] = useState<{ hasFailed: boolean }>();
  const start = async (): Promise<void> => {
    setOutcome(undefined);
    await part.load();
    setOutcome({ hasFailed: !part.loaded });
  };
  useEffect(() => void (part.loaded || start()), []);
  if (part.loaded) return children(part.loaded);
  return (
    <div class="goal" role="status">
      <p>{outcome?.hasFailed ? words.page.noPart : words.loading}</p>
      {outcome?.hasFailed && <Button onClick={start}>{words.page.tryAgain}</Button>}
    </div>
  );
}
