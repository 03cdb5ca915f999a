// Turns the page's bundled files into a site. It adds the release, the service worker, and the tags for installing the
// page and for previews of links.

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { buildSync } from 'esbuild';

/** @typedef {Record<string, string | Buffer>} Files */

/** What www/src/engine/release.ts holds until the release is known. */
const PLACEHOLDER = 'FAIRWAY_RELEASE';
/** The scripts that the page loads on demand. One that is not listed is refused by the page. */
const ON_DEMAND = ['ukrainian.js', 'golf.js', 'fairway-wasm.js'];
/** The files that index.html links to. */
const LINKED = ['icon.svg', 'page.css', 'preload.js', 'page.js'];
/** With index.html, all that the page may ask for. */
const PAGE_FILES = [...LINKED, ...ON_DEMAND, 'fairway.wasm', 'manifest.webmanifest'];

/**
 * @param {string} entry
 * @param {Record<string, string>} [define]
 */
function pageScript(entry, define) {
  const options = { entryPoints: [`www/src/page/${entry}`], bundle: true, minify: true, target: 'es2022', define };
  return buildSync({ ...options, write: false }).outputFiles[0]?.text ?? '';
}

/**
 * Like `replaceAll`, but it fails the build if the text does not contain the part.
 * @param {string} text
 * @param {string} part
 * @param {string} replacement
 */
function replaceOrThrow(text, part, replacement) {
  if (!text.includes(part)) throw new Error(`The site cannot be built: ${part} is missing.`);
  return text.replaceAll(part, () => replacement);
}

/**
 * Adds the tags that name other files, which the single file must not have.
 * @param {string} html
 * @param {string | undefined} address where the site will be, if that is known
 */
function withSiteTags(html, address) {
  if (address && !/^https?:\/\//.test(address)) throw new Error(`FAIRWAY_URL must start with https://, not ${address}`);
  const picture = address ? new URL('preview.png', address.replace(/\/?$/, '/')).href : 'preview.png';
  const tags = [
    '<script src="preload.js" async fetchpriority="high"></script>',
    `<meta property="og:image" content="${picture}">`,
    '<meta property="og:image:width" content="1200">',
    '<meta property="og:image:height" content="630">',
    '<meta property="og:image:alt" content="The boards of the doorknob, bingo and slime puzzles">',
    '<meta name="twitter:card" content="summary_large_image">',
    '<link rel="manifest" href="manifest.webmanifest">',
    '<link rel="apple-touch-icon" href="icon-maskable.png">',
  ];
  return replaceOrThrow(html, '</title>', ['</title>', ...tags].join('\n    '));
}

/**
 * Writes the release into each file that requests other files, or that must match them.
 * @param {Files} files
 * @param {string} release
 * @returns {Files}
 */
function withRelease(files, release) {
  const result = { ...files };
  for (const name of ['preload.js', 'page.js', 'golf.js'])
    result[name] = replaceOrThrow(String(files[name]), PLACEHOLDER, release);
  for (const name of ON_DEMAND) result[name] = `${result[name]}document.currentScript.release="${release}";\n`;
  for (const name of LINKED) {
    result['index.html'] = replaceOrThrow(String(result['index.html']), `"${name}"`, `"${name}?v=${release}"`);
  }
  // An empty custom section named for the release: its id, its size, the length of its name, and the name.
  const section = [Buffer.of(0, release.length + 1, release.length), Buffer.from(release)];
  result['fairway.wasm'] = Buffer.concat([Buffer.from(files['fairway.wasm'] ?? ''), ...section]);
  return result;
}

/**
 * @param {Files} files
 * @param {string} name
 */
function integrityOf(files, name) {
  const content = files[name] ?? readFileSync(`www/static/${name}`);
  return `sha256-${createHash('sha256').update(content).digest('base64')}`;
}

/**
 * @param {Files} files by name, in the order in which they are written
 * @param {string | undefined} [address] where the site will be, if that is known
 * @returns {Files}
 */
export function withSite(files, address = process.env.FAIRWAY_URL) {
  const unstamped = {
    ...files,
    'preload.js': pageScript('preload.ts'),
    'index.html': withSiteTags(String(files['index.html']), address),
  };
  const hashes = ['index.html', ...PAGE_FILES].map((name) => integrityOf(unstamped, name));
  const release = createHash('sha256').update(hashes.join()).digest('hex').slice(0, 12);
  const { 'index.html': page = '', ...rest } = withRelease(unstamped, release);
  const integrity = Object.fromEntries(PAGE_FILES.map((name) => [name, integrityOf(rest, name)]));
  const serviceWorker = pageScript('service-worker.ts', { INTEGRITY: JSON.stringify(integrity) });
  return { ...rest, 'service-worker.js': replaceOrThrow(serviceWorker, PLACEHOLDER, release), 'index.html': page };
}
