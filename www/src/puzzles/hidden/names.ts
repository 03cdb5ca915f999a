const CIRCLED = '⓪①②③④⑤⑥⑦⑧⑨';

/** A key's name, as the board shows it. A digit is circled, so that it is not taken for a distance. */
export function nameOf(key: string): string {
  return CIRCLED[Number(key)] ?? key.toUpperCase();
}
