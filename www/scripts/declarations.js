// One self-contained index.d.ts: the public interface, and the types from Rust that it reaches.

import { readFileSync } from 'node:fs';

/** @returns {string} */
export function declarations() {
  const generated = readFileSync('target/bindings/fairway.d.ts', 'utf8');
  const byName = new Map();
  const declaration = /^(?:\/\*\*\n(?: \*.*\n)+)?export (?:type|interface) (\w+)(?:.*\{\n(?:.*\n)*?\}|.*;)$/gm;
  for (const [text, name] of generated.matchAll(declaration)) byName.set(name, text);

  const parts = new Set([readFileSync('www/src/api/public.d.ts', 'utf8').replace(/^import [^;]*;\n+/, '')]);
  for (const part of parts) {
    const code = part.replace(/\/\*\*.*?\*\//gs, '');
    for (const [name] of code.matchAll(/\b[A-Z]\w+/g)) if (byName.has(name)) parts.add(byName.get(name));
  }
  return `${[...parts].join('\n\n')}\n`;
}
