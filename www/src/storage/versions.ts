// Two versions of one record, made into one. No score gets worse, and whatever gives way is kept as an earlier version.

import type { Texts } from '../engine/puzzle';
import { compareResults } from '../game/score';
import { difference, isEmpty } from '../store/doc';
import { fieldsOf, parseObject, type Stored } from './format';
import { idOf, KEYS, ownerOf } from './keys';
import { readScore, writeScore } from './saved-score';
import type { Storage } from './storage';

/** These say when and how a record was used, and hold no work. */
const INCIDENTAL = ['version', 'usedAt', 'tab', 'replaced', 'code', 'date', 'language'];

/** The fields of one group make sense only together, as a program's code does with its arguments. */
export function groupOf(name: string): string {
  const isAboutShortest = /\.(best|beaten|unseated|taken)$/.test(name);
  return isAboutShortest ? name : name.slice(0, name.indexOf('.') + 1);
}

/** The one with the better score, or else the later. */
export function isPreferred(one: Stored, other: Stored): boolean {
  const byResult = compareResults(readScore(one.doc?.score)?.result, readScore(other.doc?.score)?.result);
  const bySize = Number(one.size) - Number(other.size) || 0;
  return (byResult || bySize || (other.usedAt ?? 0) - (one.usedAt ?? 0)) < 0;
}

/** Whether `whole` holds all the work that `part` does. */
export function holdsAllOf(whole: Stored, part: Stored): boolean {
  return isEmpty(difference(workIn(whole), workIn(part)));
}

/** The records to write so that `preferred` is under `key`, with all of `other` that it does not stand in the way of. */
export function combine(key: string, preferred: Stored, other: Stored): Map<string, Stored> {
  const workNames = Object.keys(preferred).filter((name) => !INCIDENTAL.includes(name));
  const taken = new Set(workNames.map(groupOf));
  const rest = Object.entries(other).filter(([name]) => !taken.has(groupOf(name)));
  const combined = { ...Object.fromEntries(rest), ...preferred, ...bestScores(preferred, other) };
  const records = new Map<string, Stored>([[key, combined]]);
  const isLost = (version: Stored): boolean => !holdsAllOf(combined, version);
  for (const version of [preferred, other].filter(isLost)) records.set(earlierKey(key, version), version);
  return records;
}

function earlierKey(key: string, version: Stored): string {
  return KEYS.earlier(idOf(JSON.stringify(workIn(version))), ownerOf(key));
}

/** Changes an earlier version for the present one, or throws and changes nothing. */
export function bringBack(storage: Storage, key: string): void {
  const owner = ownerOf(key);
  const earlier = { ...storage.stored(key), usedAt: Date.now() };
  storage.writeNow(new Map([[key, undefined], ...combine(owner, earlier, storage.stored(owner) ?? {})]));
}

/** A score is left out, since the better of two is always kept. */
function workIn(record: Stored): Texts {
  const { doc, ...rest } = record;
  const { 'doc.score': _, ...inDoc } = fieldsOf({ doc });
  const others = Object.entries(rest).filter(([name]) => !INCIDENTAL.includes(name));
  return { ...inDoc, ...Object.fromEntries(others.map(([name, value]) => [name, JSON.stringify(value)])) };
}

/** The fields in which `other` has the better score: a game's result, and a golfer's shortest programs. */
function bestScores(preferred: Stored, other: Stored): Stored {
  const isShorter = (name: string): boolean =>
    name.endsWith('.best') && bytesIn(other[name]) < bytesIn(preferred[name]);
  const shorter = Object.fromEntries(Object.entries(other).filter(([name]) => isShorter(name)));
  const [score, otherScore] = [readScore(preferred.doc?.score), readScore(other.doc?.score)];
  if (!otherScore) return shorter;
  // Strokes and hints are not refunded, so a try that is unfinished takes the further count.
  const isOtherFurther = !score || (!score.finish && otherScore.moves + otherScore.hints > score.moves + score.hints);
  const best = {
    ...(isOtherFurther ? otherScore : score),
    result: compareResults(otherScore.result, score?.result) < 0 ? otherScore.result : score?.result,
    isSettled: score?.isSettled ?? otherScore.isSettled,
  };
  return { ...shorter, doc: { ...preferred.doc, score: writeScore(best) } };
}

function bytesIn(program: unknown): number {
  const code = parseObject(String(program))?.code;
  return typeof code === 'string' ? new Blob([code]).size : Infinity;
}
