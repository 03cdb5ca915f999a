// The translation is model-made.

import { grammarOf } from '../../words/grammar';
import type { Messages } from '../../words/words';
import type { english } from './english';

const { figure, form, count } = grammarOf('uk');
const spot = ([row, column]: [number, number]): string => `рядок ${row}, стовпець ${column}`;
const spots = (list: [number, number][]): string => list.map(spot).join('; ') || 'немає';

export const words: typeof english = {
  name: 'Ручки',
  rules: 'На підлозі будинку лежить клавіатура. Кожна натиснута клавіша підпалює найближчу дверну ручку.',
  golfTask:
    'Кожна натиснута клавіша підпалює найближчу дверну ручку, а якщо таких кілька — будь-яку з них. Відповідь — будинок наприкінці.',
  lessons: {
    nearest:
      'Відстань рахують кроками вздовж рядків і стовпців, без діагоналей. Від клавіші T до ручки, що горить, 3 кроки, а до іншої — 4.',
    tie: 'Коли ручки однаково близькі, натискання може запалити будь-яку з них, і кожен вибір правильний. Ручка, що вже горить, теж рахується як найближча.',
  },
  goal: (presses, knobs) =>
    `Які з ${count(knobs, 'ручки', 'ручок')} горітимуть після ${count(presses, 'натискання', 'натискань')}?`,
  goalWithWord: (word, knobs) => `Набрано ${word}. Які з ${count(knobs, 'ручки', 'ручок')} горітимуть?`,
  goalWithoutKnobs: 'Поставте на підлогу ручки, а тоді тисніть клавіші.',
  goalWithoutKeys: 'Натисніть клавіші, а тоді скажіть, які ручки горітимуть.',
  premise: 'Кожна клавіша підпалює найближчу дверну ручку.',
  cue: () => 'Натисніть клавішу, щоб запалити ручку',
  cueToType: 'Наберіть латинську літеру або клацніть клавішу',
  knobPicked: 'Обведено кожну клавішу, що може запалити цю ручку. Виберіть ручку ще раз, щоб прибрати її.',
  progress: (lit) => `Поки ${form(lit, 'горить', 'горять')} ${count(lit, 'ручка', 'ручки', 'ручок')}`,
  takenBack: 'Останню клавішу скасовано',
  fields: { keys: 'Клавіші', house: 'Будинок' },
  mistakes: { strayFire: 'Зайвий вогонь', missedKey: 'Пропущена клавіша', bothTied: 'Обидві рівновіддалені' },
  output: 'Будинок наприкінці',
  random: 'Навмання',
  summary: (burning, knobs) =>
    knobs
      ? `${form(burning, 'Горить', 'Горять')} ${burning} з ${count(knobs, 'ручки', 'ручок')}`
      : 'Ручок ще немає: клацніть по підлозі',
  invitation: 'Запаліть ручки, що горітимуть',
  howToPlay: () => 'Натисніть ручку, найближчу до кожної позначеної клавіші. Кроки — рядками й стовпцями.',
  onPaper: 'Обведіть ручку, найближчу до кожної натиснутої клавіші. Рахуйте кроки рядками й стовпцями, а не навскіс.',
  strokes: (strokes) => count(strokes, 'удар', 'удари', 'ударів'),
  tally: (lit) => `Запалено ${lit}`,
  keysArePressed: 'Клавіші вже натиснуто. Вибирайте ручки в будинку',
  keyWithoutFire: 'Якась клавіша ще не запалила найближчої ручки.',
  fireWithoutKey: 'Ви запалили ручку, якої не запалить жодне натискання.',
  place: spot,
  praise: 'Правильно: будинок може стати таким',
  pressed: (key) => `Натиснуто ${key}`,
  knobAdded: 'Ручку додано',
  knobRemoved: 'Ручку прибрано',
  lit: 'Ручку запалено',
  putOut: 'Вогонь загашено',
  describeHouse: (burning, cold) => `Горять: ${spots(burning)}. Не горять: ${spots(cold)}.`,
  describeSpot: (cell, mark) => `${{ F: 'Ручка горить', D: 'Ручка' }[mark] ?? 'Підлога'}, ${spot(cell)}`,
  describeKey: (key) => `Клавіша ${key}`,
  moment({ key, knob, distance, tied, wasBurning }) {
    if (!knob) return `${key}: ручок немає`;
    const tie = tied > 1 ? `, перша з ${tied} рівновіддалених` : '';
    return `${key} → ${spot(knob)}: відстань ${distance}${tie}${wasBurning ? '; уже горить' : ''}`;
  },
  chances: ({ certain, possible, fewest, most }) =>
    `Напевно ${form(certain.length, 'горить', 'горять')} ${count(certain.length, 'ручка', 'ручки', 'ручок')}, ще ${possible.length - certain.length} — можливо. Найменше горить ${fewest}, найбільше — ${most}.`,
  markChances: 'Позначити їх і гортати варіанти',
  outcome: (number, { houses, complete }, burning) =>
    `Варіант ${number} з ${complete ? '' : 'понад '}${houses.length}: ${form(burning, 'горить', 'горять')} ${burning}`,
  previousOutcome: 'Попередній варіант',
  nextOutcome: 'Наступний варіант',
  colourKeys: 'Розфарбувати клавіші за їхніми ручками',
};

export const messages = {
  'too-many-keys': ({ limit }) => `Клавіш більше за межу в ${figure(limit)}`,
  'unknown-mark': ({ text }) => `«${text}» не є частиною будинку; D означає ручку, F — ручку в огні, пробіл — підлогу`,
  'past-last-column': ({ limit }) =>
    `Ця ручка поза будинком, у якому ${count(limit, 'стовпець', 'стовпці', 'стовпців')}`,
  'past-last-row': ({ limit }) => `Ця ручка поза будинком, у якому ${count(limit, 'рядок', 'рядки', 'рядків')}`,
  'ambiguous-top-row': () => 'Незрозуміло, чи порожній рядок під назвою належить до будинку; вилучіть назву',
  'keys-skipped': (p) =>
    `Пропущено ${count(p.count, 'символ', 'символи', 'символів')} без клавіші, починаючи з «${p.text}».`,
  'cyrillic-keys': (p) =>
    `За місцем на клавіатурі прочитано ${count(p.count, 'кириличну літеру', 'кириличні літери', 'кириличних літер')}.`,
  'blank-lines-dropped': (p) =>
    `Над будинком відкинуто ${count(p.count, 'порожній рядок', 'порожні рядки', 'порожніх рядків')}.`,
  'no-knobs': () => 'У будинку немає ручок, тож ніщо не горить.',
  'knob-gone': ({ row, column }) => `Ручка в рядку ${row}, стовпці ${column} зникла.`,
  'knob-added': ({ row, column }) => `У рядку ${row}, стовпці ${column} є ручка, якої в будинку не було.`,
  'fire-out': ({ row, column }) => `Ручка в рядку ${row}, стовпці ${column} вже горіла, а вогонь не гасне.`,
  'not-nearest': ({ row, column }) =>
    `Ручка в рядку ${row}, стовпці ${column} горить, але не є найближчою до жодної натиснутої клавіші.`,
  unlit: ({ key, row, column }) =>
    `Ви натиснули ${key}, але жодна найближча ручка не горить; запаліть рядок ${row}, стовпець ${column}.`,
  'too-many': ({ knobs, presses, keys }) =>
    `${count(knobs, 'ручка горить', 'ручки горять', 'ручок горять')} від ${count(presses, 'натискання', 'натискань')} клавіші ${keys.join(' або ')}, а одне натискання запалює лише одну.`,
  'light-knob': ({ key, steps }) =>
    `Запаліть цю ручку: від клавіші ${key} до неї ${count(steps, 'крок', 'кроки', 'кроків')}, і ближчої немає. Навскіс ходити не можна.`,
  'no-key-nearest': () => 'Загасіть цю ручку: кожна натиснута клавіша має ближчу.',
  'no-press-left': () => 'Загасіть цю ручку: так само близька вже горить, а одне натискання запалює лише одну.',
  'restore-square': () => 'Поверніть цю клітинку до початкового стану: ручки не рухаються, а вогонь не гасне.',
} satisfies Partial<Messages>;
