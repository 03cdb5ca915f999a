// The entry of the script in dist/fairway.html.

import { launch } from '../element/launch';
import { SELF_CONTAINED } from '../element/self-contained';

launch({
  ...SELF_CONTAINED,
  start: async () =>
    (await import('./start')).startPage(
      () => import('../golf'),
      () => import('./round'),
    ),
});
