// Two versions of one record, made into one. No score gets worse, and whatever gives way is kept as an earlier version.

import type { Texts } from '../engine/puzzle';
import { compareResults } from '../game/score';
import { difference, isEmpty } from '../store/doc';
import { fieldsOf, parseObject, type StoredRecord } from './format';
import { baseKeyOf, idOf, KEYS } from './keys';
import { keyAt } from './local';
import { readScore, writeScore } from './saved-score';
import type { Storage } from './storage';

/** These say when and how a record was used, and hold no work. */
const METADATA_FIELDS = ['version', 'usedAt', 'tab', 'replaced', 'code', 'date', 'language'];

/**
 * The fields of one group make sense only together, as a program's code does with its arguments. A group is the fields
 * that share a prefix, such as `python.`, but each field about the shortest programs is a group of its own.
 */
export function groupOf(name: string): string {
  const isAboutShortest = /\.(best|beaten|unseated|taken)$/.test(name);
  return isAboutShortest ? name : name.slice(0, name.indexOf('.') + 1);
}

/** Whether `one` wins over `other`: by the better result, or else the smaller solution, or else by being the later. */
export function isPreferred(one: StoredRecord, other: StoredRecord): boolean {
  const byResult = compareResults(readScore(one.doc?.score)?.result, readScore(other.doc?.score)?.result);
  const bySize = Number(one.size) - Number(other.size) || 0;
  const byAge = (other.usedAt ?? 0) - (one.usedAt ?? 0);
  return (byResult || bySize || byAge) < 0;
}

/** Whether `whole` holds all the work that `part` does. */
export function holdsAllOf(whole: StoredRecord, part: StoredRecord): boolean {
  return isEmpty(difference(workIn(whole), workIn(part)));
}

/**
 * The records to write in order to combine two versions. Under `key` goes `preferred`, with the groups of fields that
 * only `other` has. A version that loses any work by this is kept as an earlier one.
 */
export function combine(key: string, preferred: StoredRecord, other: StoredRecord): Map<string, StoredRecord> {
  const workNames = Object.keys(preferred).filter((name) => !METADATA_FIELDS.includes(name));
  const preferredGroups = new Set(workNames.map(groupOf));
  const rest = Object.entries(other).filter(([name]) => !preferredGroups.has(groupOf(name)));
  const combined = { ...Object.fromEntries(rest), ...preferred, ...bestScores(preferred, other) };
  const records = new Map<string, StoredRecord>([[key, combined]]);
  const losesWork = (version: StoredRecord): boolean => !holdsAllOf(combined, version);
  for (const version of [preferred, other].filter(losesWork)) records.set(earlierKey(key, version), version);
  return records;
}

function earlierKey(key: string, version: StoredRecord): string {
  return KEYS.earlier(idOf(JSON.stringify(workIn(version))), baseKeyOf(key));
}

/** Swaps the earlier version in this slot with the present one, or throws and changes nothing. */
export function bringBack(storage: Storage, slot: string): void {
  const key = keyAt(slot);
  const baseKey = baseKeyOf(key);
  const earlier = { ...storage.stored(key), usedAt: Date.now() };
  const present = storage.stored(baseKey) ?? {};
  storage.writeNow(new Map([[key, undefined], ...combine(baseKey, earlier, present)]));
}

/** The work in a record, as texts to compare. The score is left out, since the better of two is always kept. */
function workIn(record: StoredRecord): Texts {
  const { doc, ...rest } = record;
  const { 'doc.score': _, ...inDoc } = fieldsOf({ doc });
  const others = Object.entries(rest).filter(([name]) => !METADATA_FIELDS.includes(name));
  return { ...inDoc, ...Object.fromEntries(others.map(([name, value]) => [name, JSON.stringify(value)])) };
}

/** The fields in which `other` has the better score: a game's result, and a golfer's shortest programs. */
function bestScores(preferred: StoredRecord, other: StoredRecord): StoredRecord {
  const isShorter = (name: string): boolean =>
    name.endsWith('.best') && bytesIn(other[name]) < bytesIn(preferred[name]);
  const shorter = Object.fromEntries(Object.entries(other).filter(([name]) => isShorter(name)));
  const score = readScore(preferred.doc?.score);
  const otherScore = readScore(other.doc?.score);
  if (!otherScore) return shorter;
  // Strokes and hints are not refunded, so an unfinished try takes the higher of the two counts.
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
