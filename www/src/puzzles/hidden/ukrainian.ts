// The translation is model-made.

import { grammarOf } from '../../words/grammar';
import type { Messages } from '../../words/words';
import type { english } from './english';
import { nameOf } from './names';

const { form, count, list } = grammarOf('uk');
const STATES = { unmet: 'не виконано', met: 'виконано', broken: 'порушено' };

const place = ([row, column]: [number, number]): string => `рядок ${row}, стовпець ${column}`;
const places = (cells: [number, number][]): string => cells.map(place).join('; ') || 'немає';
const labels = (names: string[]): string => list(names.map(nameOf));
/** In the accusative, and in the genitive. */
const keys = (names: string[]): string => `${names.length > 1 ? 'клавіші' : 'клавішу'} ${labels(names)}`;
const ofKeys = (names: string[]): string => `${names.length > 1 ? 'клавіш' : 'клавіші'} ${labels(names)}`;
const knobs = (number: number): string => count(number, 'ручка', 'ручки', 'ручок');
const steps = (number: number): string => count(number, 'крок', 'кроки', 'кроків');
const describeClue: (typeof english)['describeClue'] = ({ key, distance, state, cell }) =>
  `Клавіша ${nameOf(key)} показує ${distance}, ${STATES[state]}, ${place(cell)}`;

export const words: typeof english = {
  name: 'Сховані ручки',
  rules:
    'На підлозі лежить клавіатура. Ручку може бути сховано між клавішами або під блідою клавішею. Кожне велике число — це кроки від його клавіші до найближчої ручки. Відповідь одна, і вгадувати не доведеться.',
  lessons: {
    steps: 'Кроки йдуть рядками й стовпцями, тож діагональ — це два. Одна ручка може служити кільком числам.',
    clear:
      'Число виключає всі клітинки, ближчі до його клавіші. Закресліть їх, і якомусь числу може лишитися одна клітинка.',
    count:
      'Позначка «Можливо» називає клавіші, яким підійшла б ручка в цій клітинці. Тут E і C не мають спільних клітинок, тож забирають обидві ручки. T і V мусять обійтися цими двома.',
  },
  goal: (number) => `Знайдіть ${count(number, 'ручку', 'ручки', 'ручок')}. Число — кроки до найближчої.`,
  howToPlay: () =>
    'Натисніть число, щоб бачити його клітинки, і ще раз, щоб закреслити ближчі. Поставити чи зняти ручку — це удар. Позначки безкоштовні.',
  onPaper: 'Рахуйте кроки рядками й стовпцями, а не навскіс. Ручка може лежати й під блідою клавішею.',
  strokes: (strokes) => count(strokes, 'удар', 'удари', 'ударів'),
  tally: (placed, all) => `${placed} з ${count(all, 'ручки', 'ручок')}`,
  broken: (names) => `Якась ручка надто близько до ${ofKeys(names)}.`,
  unmet: (names) => `Усі ручки стоять, але немає ручки для ${ofKeys(names)}.`,
  tooMany: (number) => `У будинку лише ${knobs(number)}.`,
  look: {
    onlySpot: (name) => `Погляньте на ${keys([name])}. Які з її клітинок виключають інші числа?`,
    lastKnob: (names) => `Погляньте на ${keys(names)}. Скільки ручок для них лишилося?`,
    budget: (group, name) =>
      `Погляньте на ${keys(group)}. Скільки ручок їм треба і що лишається для ${ofKeys([name])}?`,
    mistake: (names) => `Одна з ваших ручок не на місці.${names.length > 0 ? ` Погляньте на ${keys(names)}.` : ''}`,
    wrongCross: 'Один із ваших хрестиків хибний.',
    unmetKeys: 'Погляньте на числа, які ще не виконано.',
  },

  toolsLabel: 'Що ставити в клітинку',
  tools: { knob: 'Ручка', empty: 'Порожньо', maybe: 'Можливо' },
  noKnobLeft: (number) => `Є лише ${knobs(number)}. Спершу приберіть одну.`,
  hasKnob: 'У цій клітинці ручка. Щоб прибрати її, виберіть «Ручка».',
  notOnFloor: 'У цьому стовпці ручок не сховано.',
  placed: (met) => `Ручку поставлено${met.length > 0 ? `, на відстані ${ofKeys(met)}` : ''}`,
  takenOff: 'Ручку прибрано',
  mark: (mark, met) =>
    ({ none: 'Без позначки', empty: 'Закреслено', maybe: `Можливо${met.length > 0 ? `, для ${ofKeys(met)}` : ''}` })[
      mark
    ],
  clueCells: ({ key, distance, cleared }, open) =>
    `За ${steps(distance)} від ${ofKeys([key])} не закреслено: ${places(open)}.${cleared.length > 0 ? ` Виберіть її ще раз, щоб закреслити ${count(cleared.length, 'надто близьку клітинку', 'надто близькі клітинки', 'надто близьких клітинок')}.` : ''}`,
  crossedOut: (cells) => `Закреслено ${count(cells, 'клітинку', 'клітинки', 'клітинок')}`,
  clueDeselected: 'Її клітинки більше не показано',
  place,
  describe: ([first, last], clues, placed) =>
    `Рядки з 0 по 3, стовпці з ${first} по ${last}. ${clues.map(describeClue).join('. ')}. Ручки: ${places(placed)}.`,
  describeClue,
};

/** What becomes of the other cells at a clue's distance, given the keys that clear them. */
function otherCells(names: string[]): string {
  if (names.length === 0) return 'Така клітинка лише одна.';
  return `Решту таких клітинок ${names.length > 1 ? 'виключають клавіші' : 'виключає клавіша'} ${labels(names)}.`;
}

export const messages = {
  'not-a-clue': ({ text }) => `«${text}» не є умовою; укажіть літеру або цифру та її відстань, як-от t=4`,
  'repeated-clue': ({ text }) => `Клавіша «${text}» має два числа; залиште одне`,
  'bad-knobs': ({ text, limit }) => `«knobs» має бути цілим числом від 1 до межі в ${limit}, а не ${text}`,
  'bad-columns': ({ text, last }) =>
    `«columns» — це перший і останній стовпці від 0 до ${last}, як-от [2, 13], а не ${text}`,
  'not-a-cell': ({ text }) =>
    `«${text}» не є клітинкою будинку; укажіть рядок від 0 до 3 і стовпець від 0 до 19, як-от [2, 6]`,
  'no-answer': () => 'Жодне розташування ручок не відповідає всім цим числам',
  'several-answers': () => 'Ці числа мають більше однієї відповіді; додайте ще одне',
  'repeated-knob': ({ row, column }) => `Рядок ${row}, стовпець ${column} указано більше одного разу.`,
  'knob-count': ({ found, wanted }) => `У відповіді ${knobs(found)}, а в будинку сховано ${wanted}.`,
  'knob-outside': ({ column, first, last }) =>
    `Ручка стоїть у стовпці ${column}, а всі вони сховані у стовпцях з ${first} по ${last}.`,
  'too-near': (p) => `Клавіша ${nameOf(p.key)} показує ${p.shown}, а до ручки лише ${steps(p.steps)}.`,
  unmet: ({ key, shown }) => `Клавіша ${nameOf(key)} показує ${shown}, але так близько ручки немає.`,
  'only-spot': (p) => `Клавіші ${nameOf(p.key)} потрібна ручка за ${steps(p.steps)}. ${otherCells(p.keys)}`,
  'last-knob': (p) => `Лишилася одна ручка, спільна для клавіш ${labels(p.keys)}. Це можливо лише в цій клітинці.`,
  budget: (p) =>
    `${form(p.keys.length, 'Лишилася', 'Лишилося')} ${knobs(p.keys.length)}. Клавіші ${labels(p.keys)} не мають спільних клітинок, тож кожна забирає одну. Якась із цих ручок мусить служити ще й клавіші ${nameOf(p.key)}, а це можливо лише тут.`,
  'every-case': () =>
    'Поставте ручку сюди. Короткого пояснення немає, але в усіх інших випадках якесь число не сходиться.',
  'breaks-clue': ({ key, shown }) =>
    `Приберіть цю ручку: клавіша ${nameOf(key)} показує ${shown}, тож ближче ручок немає.`,
  'spare-knob': () => 'Приберіть цю ручку: вона зайва, і всі числа сходяться без неї.',
  'no-knob-left': ({ key }) => `Приберіть цю ручку: з нею для клавіші ${nameOf(key)} не лишиться жодної.`,
  'over-budget': (p) =>
    `Приберіть цю ручку. Клавіші ${labels(p.keys)} не мають спільних клітинок, тож кожній ще треба ручка, а це на одну більше, ніж вам лишиться.`,
  'dead-end': () => 'Приберіть цю ручку: вона не порушує жодного числа, але відповіді з нею немає.',
} satisfies Partial<Messages>;
