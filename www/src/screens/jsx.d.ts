// Our own element, as a tag.

import type { HTMLAttributes } from 'preact';

declare module 'preact' {
  namespace JSX {
    interface IntrinsicElements {
      'fairway-puzzle': HTMLAttributes<HTMLElement> &
        Partial<Record<'kind' | 'code' | 'mode' | 'layout' | 'home' | 'persist' | 'theme' | 'caption', string>>;
    }
  }
}
