// What the round says, in Ukrainian. The translation is model-made.

import { grammarOf } from '../words/grammar';
import { calendarOf } from './dates';
import type { RoundWords } from './english';

const { count } = grammarOf('uk');
const { day, month, weekdays } = calendarOf('uk');
const STATES = {
  new: 'не зіграно',
  begun: 'розпочато',
  played: 'є закінчена лунка',
  finished: 'закінчено',
  par: 'усе в пар',
};
const holes = (number: number): string => count(number, 'лунка', 'лунки', 'лунок');

const mark: RoundWords['mark'] = ({ strokes, par, gaveUp }) => {
  if (gaveUp) return 'здалися';
  return strokes > par ? `+${strokes - par}` : 'пар';
};

const learn: RoundWords['learn'] = (name) => `Уроки: ${name.toLowerCase()}`;

export const ukrainian: RoundWords = {
  title(course, puzzleWords) {
    if (course.is === 'lessons') return learn(puzzleWords[course.kind].name);
    return `${course.is === 'day' ? day(course.date) : 'Тренування'} · рівень ${course.level} з 7`;
  },
  holes: 'Лунки',
  mark,
  next: 'Далі',
  toScore: 'Рахунок',
  toRound: 'Грати',

  newHere: 'Уперше тут?',
  hardDay: 'Це важкий день.',
  offer: (name) => `Є три маленькі уроки: ${name.toLowerCase()}.`,
  acceptOffer: 'Показати',
  easyPractice: 'Легка вправа',
  declineOffer: 'Ні, дякую',
  lessons: {
    hidden: [
      {
        name: 'Кроки',
        caption: 'Одна ручка — за 2 кроки від обох клавіш. Кроки йдуть рядками й стовпцями, тож діагональ — це два.',
      },
      {
        name: 'Виключення',
        caption: 'Ближче, ніж каже число, ручок немає. Натисніть кожне двічі: двом клавішам лишиться по клітинці.',
      },
      {
        name: 'Лічба',
        caption:
          'E і C без спільних клітинок забирають обидві ручки. T і V мусять обійтися ними. Проведіть з «Можливо».',
      },
    ],
    doorknob: [
      { name: 'Найближча', caption: 'Натиснуто дві клавіші, і кожна запалює найближчу до неї ручку.' },
      { name: 'Кроки', caption: 'Рахуйте кроки рядками й стовпцями. Діагональ — це два кроки.' },
      {
        name: 'Порівну',
        caption: 'З однаково близьких годиться будь-яка. Тут однієї досить на дві клавіші, і це пар.',
      },
    ],
    bingo: [
      { name: 'Рядок', caption: 'Рядку потрібен номер під кожною літерою. Середньому не треба N: центр вільний.' },
      { name: 'Стовпець', caption: 'Стовпець теж виграє. Під N завдяки вільному центру лише чотири клітинки.' },
      { name: 'Найраніше', caption: 'Номери йдуть по черзі. Що заповниться першим: рядок чи стовпець?' },
    ],
    slime: [
      { name: 'Діагоналі', caption: 'Діагоналі безкоштовні: крок через кут — одна клітинка, як і будь-який інший.' },
      { name: 'Розвилка', caption: 'Від крихти до крихти — щонайменше 13 клітинок. З розвилками досить 11.' },
      { name: 'Без зайвих', caption: 'Потрібні не всі крихти. Дві найближчі не завжди серед потрібних.' },
    ],
  },

  playToday: 'Грати сьогоднішній раунд',
  newRound: 'Вийшов новий раунд. Цей збережено.',
  noSuchRound: 'Це посилання не веде до раунду. Посилання на день закінчується датою, як-от #round.2027-03-01.',
  notOutYet: (date) => `Цей раунд ще не вийшов: ${day(date)}`,

  scorecard: 'Картка рахунку',
  columns: ['Лунка', 'Пар', 'Рахунок', 'Підказки'],
  gaveUp: 'здалися',
  holesLeft: (left) => `Попереду ${holes(left)}`,
  total(over, givenUp) {
    const standing = over ? `на ${over} більше за пар` : 'рівно пар';
    if (!givenUp) return `Закінчено: ${standing}`;
    return `Закінчено. Ви здалися на ${count(givenUp, 'лунці', 'лунках')}${over === undefined ? '' : `; на решті ${standing}`}`;
  },
  streak: (days) =>
    days ? `Серія: ${count(days, 'день', 'дні', 'днів')}` : 'Закінчіть сьогодні будь-яку лунку, щоб почати серію.',
  share: 'Поділитися',
  shared: 'Ваш рахунок',
  sharedTitle: (course) =>
    `Fairway ${course.is === 'day' ? course.date : 'тренування'}${course.is === 'lessons' ? '' : `, рівень ${course.level}`}`,
  sharedScore: (result) =>
    result
      ? mark(result) + (result.hints ? `, ${count(result.hints, 'підказка', 'підказки', 'підказок')}` : '')
      : 'ще не зіграно',

  onPaper: 'На папері',
  print: 'Друкувати раунд',
  withAnswers: 'З відповідями',
  answers: 'відповіді',

  more: 'Ще ігри',
  level: 'Рівень',
  levelName: (level) => `${level}${{ 1: ', найлегший', 7: ', найважчий' }[level] ?? ''}`,
  practise: 'Тренуватися',
  learn,
  earlierDays: 'Минулі дні',
  earlierMonth: 'Попередній місяць',
  laterMonth: 'Наступний місяць',
  month,
  weekdays,
  day: (date, state) => `${day(date)}: ${STATES[state]}`,
  legend: '★ усе в пар, ✓ усе закінчено, ●\u00a0є закінчена лунка, …\u00a0розпочато. Понеділок найлегший.',
};
