// The element's attributes, as a document.

import type { Day } from '#wasm';
import { ifReadable } from '../engine/errors';
import type { Kind } from '../engine/puzzle';
import { LAST_SEED, reject } from '../engine/values';
import type { Game } from '../game/game';
import { holeDoc, roundOn } from '../game/holes';
import { isKind, KINDS, newGame, openingExample, PUZZLES } from '../puzzles';
import { layoutIn } from '../screens/context';
import { docOf } from '../store/codes';
import { type Change, pick } from '../store/doc';
import { type Mode, modeIn } from '../store/state';
import type { Store } from '../store/store';

export const FIELD_ATTRIBUTES = [...new Set(KINDS.flatMap((kind) => PUZZLES[kind].model.fields)), 'answer'];

/**
 * The game that the attributes describe. If they fill none of the puzzle's text boxes, it opens on an example. `day` is
 * the date that `date="today"` stands for.
 */
export function gameFromAttributes(element: HTMLElement, day: string): Game<Kind> {
  const code = element.getAttribute('code');
  if (code !== null) {
    const { kind, doc } = docOf(code);
    return newGame(kind, doc);
  }
  const kind = element.getAttribute('kind') ?? undefined;
  if (!isKind(kind)) return reject('kind', 'kind', kind);
  const { model, solver } = PUZZLES[kind];
  const doc = attributesOf(element, [...model.fields, 'answer']);
  const round = roundIn(element, day);
  if (round) return newGame(kind, { ...pick(doc, ['answer']), ...holeDoc(kind, round).doc });
  const hasPuzzle = (solver ? Object.keys(solver.boxes) : model.fields).some((name) => name in doc);
  return newGame(kind, hasPuzzle ? doc : { ...openingExample(kind, 'tag'), ...doc });
}

export function isDaily(element: HTMLElement): boolean {
  return !element.hasAttribute('code') && element.getAttribute('date')?.trim().toLowerCase() === 'today';
}

/** A figure is never edited, so there `play` becomes `view`. A challenge stays one, so that its figure is unsolved. */
export function modeOf(element: HTMLElement): Mode {
  const mode = modeIn(element.getAttribute('mode'));
  return mode === 'play' && layoutIn(element.getAttribute('layout')) === 'figure' ? 'view' : mode;
}

export function levelOf(element: HTMLElement, day: string): number | undefined {
  return element.hasAttribute('code') ? undefined : ifReadable(() => roundIn(element, day))?.level;
}

/** The seed and the level of the hole that the attributes name, if they name one. */
function roundIn(element: HTMLElement, day: string): Day | undefined {
  const date = element.getAttribute('date');
  if (date !== null) return roundOn(isDaily(element) ? day : date.trim());
  if (!element.hasAttribute('level') && !element.hasAttribute('seed')) return undefined;
  const numberIn = (name: string): number => {
    const text = element.getAttribute(name) ?? undefined;
    const isValid = text && /^\s*\d+\s*$/.test(text) && Number(text) <= LAST_SEED;
    if (isValid) return Number(text);
    return reject('options', name, text, name === 'seed' ? LAST_SEED : undefined);
  };
  return { level: numberIn('level'), seed: numberIn('seed') };
}

/**
 * The edit for attributes that have changed. If the model would change another field along with them, and that field
 * has an attribute, the attribute wins.
 */
export function changeFromAttributes(element: HTMLElement, { model, state }: Store<Kind>, changed: Change): Change {
  const following = Object.keys(model.follow?.(changed, state.doc, state.picture?.solved.puzzle) ?? {});
  const followingAttributes = following.filter((name) => FIELD_ATTRIBUTES.includes(name));
  return { ...attributesOf(element, followingAttributes), ...changed };
}

export function attributesOf(element: HTMLElement, names: string[]): Change {
  const present = names.filter((name) => element.hasAttribute(name));
  return Object.fromEntries(present.map((name) => [name, element.getAttribute(name) ?? '']));
}
