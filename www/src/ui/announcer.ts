// What a live region says. Of a quick run of actions only the last is spoken.

import { useEffect, useRef, useState } from 'preact/hooks';

const PAUSE_MS = 250;

/** A function is called when its turn comes, so that it can tell of a result that came meanwhile. */
export type Announce = (text: string | (() => string)) => void;

export function useAnnouncer(): [spoken: string, announce: Announce] {
  const [spoken, setSpoken] = useState('');
  const timer = useRef(0);
  useEffect(() => () => clearTimeout(timer.current), []);
  const announce: Announce = (text) => {
    clearTimeout(timer.current);
    // The region is emptied first, or the same words twice would be no change and would not be spoken.
    setSpoken('');
    timer.current = setTimeout(() => setSpoken(typeof text === 'string' ? text : text()), PAUSE_MS);
  };
  return [spoken, announce];
}
