// A release is one build of the page's files. They work only with each other, so each is asked for by its release.

/** www/scripts/site.js replaces this with a hash of the files. */
export const RELEASE: string = 'FAIRWAY_RELEASE';

/** The address of a file of this release. A static host ignores the query, but caches and the service worker use it. */
export function addressOf(name: string): string {
  return `${name}?v=${RELEASE}`;
}

export function releaseIn(address: string): string | null {
  return new URL(address).searchParams.get('v');
}

export function otherReleaseError(name: string): Error {
  return new Error(`${name} is from another release of Fairway. Reload the page to get it whole.`);
}
