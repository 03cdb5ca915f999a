// Serves dist/ on loopback, on port 8000 or the next free one. PORT chooses another.

import { context } from 'esbuild';

const { port } = await (await context({})).serve({
  servedir: 'dist',
  host: '127.0.0.1',
  port: Number(process.env.PORT) || undefined,
});
console.log(`Fairway is at http://127.0.0.1:${port}/ (Ctrl+C stops it)`);
