import { checkTextSize, decodeLink, type FlatLink } from '#wasm';
import { reject } from './given';
import { guard, using } from './instance';
import { isKind, type Opened, optionalAnswer } from './open';
import type { Kind } from './public';

export function kindIn(value: unknown): Kind {
  return isKind(value) ? value : reject('kind', 'kind', value);
}

export function encode(kind: Kind, openPuzzle: () => Opened<Kind>, answer: unknown): string {
  return using(openPuzzle, (opened) => opened.link(optionalAnswer(kind, answer)));
}

export function decode(codeOrUrl: unknown): FlatLink {
  const text = codeOrUrl instanceof URL ? codeOrUrl.href : codeOrUrl;
  return guard(() => {
    if (typeof text !== 'string') return reject('code', 'code', text);
    checkTextSize('code', text.length);
    return decodeLink(text);
  });
}
