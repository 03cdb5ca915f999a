// Drives WebKitGTK over plain WebDriver, on a screen of its own.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, test } from '@playwright/test';
import { findBrowser } from '../../scripts/browsers.js';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Calls `use` with a function that posts a command to the session and gives its value. */
export async function withWebKit(use) {
  const port = await freePort();
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error}. ${value.message}`);
    return value;
  };
  const screen = ['--auto-servernum', '--auth-file', test.info().outputPath('Xauthority')];
  // In a process group of its own, so that the screen, the driver and the browser end together.
  const driver = spawn(findBrowser('xvfb'), [...screen, findBrowser('webkit'), `--port=${port}`], {
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let log = '';
  driver.stderr.on('data', (text) => {
    log += text;
  });
  try {
    await expect(() => send('GET', 'status')).toPass({ timeout: 30_000 });
    // With no options, the driver starts the MiniBrowser that it was built with.
    const { sessionId } = await send('POST', 'session', { capabilities: {} });
    await use((command, body = {}) => send('POST', `session/${sessionId}/${command}`, body));
    await send('DELETE', `session/${sessionId}`);
  } catch (error) {
    console.error(`WebKit's own output:\n${log}`);
    throw error;
  } finally {
    if (driver.exitCode === null) process.kill(-driver.pid);
  }
}
