import { render } from 'preact';
import { register } from '../element/element';
import { startEngine } from '../engine/start';
import type { LoadGolf } from './golf-loader';
import { Page } from './page';
import { notePageScript, styleShell } from './shell';
import { PageView } from './view';

export async function startPage(loadGolf: LoadGolf): Promise<void> {
  notePageScript();
  styleShell();
  register();
  const page = new Page();
  // If wasm cannot start, the element says why.
  await Promise.allSettled([startEngine(), page.followSettings()]);
  page.followAddress();
  // Back, Forward and a new code after the # all come as this event.
  addEventListener('popstate', () => page.followAddress());
  document.body.replaceChildren();
  render(<PageView page={page} loadGolf={loadGolf} />, document.body);
}
