// The translation is model-made.

import { grammarOf } from '../../words/grammar';
import type { Messages } from '../../words/words';
import type { english } from './english';

const { figure, count, list, percent } = grammarOf('uk');

export const words: typeof english = {
  name: 'Бінго',
  rules: 'Ви знаєте номери наперед, тож можете схитрувати: складіть картку, що виграє якнайраніше.',
  golfTask: 'Ви знаєте номери наперед. Відповідь — картка, що виграє якнайраніше.',
  lessons: {
    columns:
      'У стовпці B стоять числа від 1 до 15, в I — від 16 до 30 і так далі. Центр вільний. Виграє повний рядок, стовпець або діагональ: тут середній рядок, на ході 5.',
    free: 'Чотири номери під N теж виграють, через центр. У решті клітинок можуть бути будь-які числа свого стовпця, але без повторів.',
  },
  goal: (calls) => `Складіть картку, що виграє першою: оголошено ${count(calls, 'номер', 'номери', 'номерів')}.`,
  goalWithoutCalls: 'Оголосіть номери, а тоді складіть картку, що виграє першою.',
  premise: 'Знаючи номери, складаємо картку, що виграє першою.',
  cue: () => 'Натисніть число, щоб оголосити його',
  cueToWin: (_isTouch, letter) => `Натисніть число під ${letter}`,
  withPattern: (pattern) => `Виграє: ${pattern.charAt(0).toLowerCase()}${pattern.slice(1)}.`,
  paintedSquares: 'Обведені клітинки',
  progress: (filled, squares) => `Заповнено ${filled} з ${squares} клітинок`,
  numbersOf: (letter) => `Числа під ${letter}`,
  fields: { calls: 'Оголошені номери' },
  mistakes: { winsLate: 'Пізній виграш', numberTwice: 'Число двічі', wrongColumn: 'Не той стовпець' },
  output: 'Картка',
  random: 'Перемішати',
  summary: (call, line) => `Виграє на ході ${call}${line ? `, ${line}` : ''}`,
  noWin: 'Жодна картка ще не може виграти',
  rows: ['верхній рядок', 'другий рядок', 'середній рядок', 'четвертий рядок', 'нижній рядок'],
  column: (letter) => `стовпець ${letter}`,
  diagonal: 'діагональ',
  invitation: 'Виберіть клітинку, а потім її число',
  howToPlay: () => 'Натисніть лише номери, що дають найраніший виграш. Решту заповнимо ми.',
  onPaper:
    'Впишіть лише номери, що дають найраніший виграш, кожен під своєю літерою. Якщо фігуру не названо, виграє рядок, стовпець або діагональ.',
  strokes: (strokes) => count(strokes, 'удар', 'удари', 'ударів'),
  tally: (placed, par) => `Поставлено ${placed} з ${par}`,
  notEarliest: 'Ці числа не дають найранішого виграшу.',
  pickSquareFor: (call) => `Тепер виберіть клітинку для ${call}`,
  needsOwnLetter: (call) => `${call} має стояти під своєю літерою`,
  pickFirst: 'Спершу виберіть клітинку, а тоді введіть число',
  centreIsFree: 'Центр вільний, у ньому числа немає',
  secondDigit: (digit) => `${digit}… Введіть другу цифру`,
  notUnder: (number, letter, low, high) => `${number} не може стояти під ${letter}: там числа від ${low} до ${high}`,
  unpicked: 'З цією клітинкою готово',
  praise: (call) => `Правильно: виграє на ході ${call}, і жодна картка не раніше`,
  praiseValid: 'Правильно: виграти ще не можна, а картка коректна',
  fillRest: 'Заповнити порожні клітинки',
  filled: 'Порожні клітинки заповнено',
  called: (call) => `${call} оголошено`,
  uncalled: (call) => `${call} прибрано`,
  picked: 'Клітинку вибрано. Тепер виберіть її число',
  emptied: 'Клітинку очищено',
  placed: (call, row) => `${call}: ${words.rows[row]}`,
  columnFull: 'Цей стовпець заповнено. Спершу виберіть клітинку',
  square: (row, letter) => `${letter}, ${words.rows[row]}`,
  free: 'вільна',
  empty: 'порожня',
  describeCall: (call, turn) => `${call}, ${turn ? `хід ${turn}` : 'не оголошено'}`,
  moment: ({ turn, call, tally, missing }, letters) =>
    `Хід ${turn}: ${call}. ${tally.map((calls, at) => `${letters[at]} ${calls}`).join(', ')}. ${missing.length ? `Бракує ${list(missing)}` : 'Бінго!'}`,
  pattern: 'Виграє',
  patterns: {
    line: 'Лінія',
    corners: 'Чотири кути',
    x: 'Обидві діагоналі',
    stamp: 'Квадрат 2×2 в куті',
    blackout: 'Уся картка',
    painted: 'Власний візерунок',
  },
  tie: (odds) => `Шанс нічиєї — 1 з ${figure(odds)} проти одного суперника.`,
  noOdds: 'Шансів ще немає, бо ніхто не може виграти.',
  rivals: 'Суперників',
  badRivals: 'Кількість суперників має бути цілим числом від 1.',
  alone: (rivals, chance) =>
    `Проти ${count(rivals, 'суперника', 'суперників')} шанс виграти одноосібно — ${percent(chance)}.`,
};

const shapeName = (shape: string): string =>
  ({ row: 'цей рядок', column: 'цей стовпець', diagonal: 'цю діагональ' })[shape] ?? 'цей візерунок';

export const messages = {
  'not-a-call': ({ text }) => `«${text}» не є номером; пишіть B9 або 9`,
  'call-out-of-range': ({ text }) => `«${text}» не лежить між 1 і 75`,
  'wrong-letter': ({ text, number, letter }) => `«${text}» не підходить: ${number} стоїть під ${letter}`,
  'repeated-call': ({ text, first }) => `«${text}» уже оголошено на ході ${first}`,
  'ambiguous-turns': ({ text, one, other }) =>
    `«${text}» може бути і ходом, і номером, тож це або «${one}», або «${other}»; пишіть хід так: «1: B9», а номер — з літерою`,
  'ambiguous-order': ({ text, one, other }) =>
    `«${text}» може означати, що першим стоїть останній номер, тож це або «${one}», або «${other}»; почніть із найдавнішого й приберіть те, що каже інакше, або додайте стовпець «turn»`,
  'read-in-reverse': () => 'Ходи йдуть у зворотному порядку, тому номери прочитано з кінця.',
  'turn-out-of-order': ({ text }) => `Хід «${text}» стоїть не по порядку; запишіть номери в порядку ходів`,
  'grouped-by-letter': () =>
    'Номери згруповано за літерами, тож їхнього порядку не видно; запишіть їх так, як оголошували',
  'unknown-pattern': ({ text }) =>
    `«${text}» не є візерунком; є line, corners, x, stamp, blackout або п’ять рядків по п’ять x і .`,
  'empty-pattern': () => 'У візерунку має бути хоча б одна клітинка, крім вільного центру',
  'not-a-square': ({ text }) => `«${text}» не є клітинкою картки; пишіть число або FREE для центру`,
  'card-size': ({ found }) => `На картці 25 клітинок, а тут ${found}`,
  'card-line': ({ found }) => `У кожному ряду картки 5 клітинок, а тут ${found}`,
  'look-alike-letters': () => 'Кириличні літери прочитано як схожі латинські.',
  'no-win-yet': ({ letters }) => `Жодна картка ще не може виграти. До найближчого виграшу бракує ${list(letters)}.`,
  'read-as-columns': () => 'Картку прочитано як п’ять стовпців.',
  'wrong-column': ({ number, letter, low, high }) =>
    `${number} не може стояти під ${letter}: там числа від ${low} до ${high}.`,
  'empty-squares': (p) => `Ще ${count(p.count, 'клітинка порожня', 'клітинки порожні', 'клітинок порожні')}.`,
  'repeated-number': (p) => `${p.number} стоїть на картці ${count(p.count, 'раз', 'рази', 'разів')}; залиште одне.`,
  'centre-taken': ({ number }) => `Центр вільний, а на цій картці там ${number}.`,
  late: ({ call, earliest, calls }) =>
    `Ця картка виграє на ході ${call}, а можна на ході ${earliest}: ${calls.join(', ')}.`,
  'never-wins': ({ earliest, calls }) =>
    `З цими номерами картка не виграє, а можна на ході ${earliest}: ${calls.join(', ')}.`,
  'place-number': ({ number, shape, call }) =>
    `Поставте сюди ${number}: ${shapeName(shape)} можна заповнити на ході ${call}, і раніше не виграє ніщо.`,
  'replace-late': ({ number, shape, call, late }) =>
    `Поставте сюди ${number}: ${shapeName(shape)} можна заповнити на ході ${call}, а ${late} до того не оголосять.`,
  'needed-elsewhere': ({ number, call }) =>
    `Приберіть звідси ${number}: для найранішого виграшу, на ході ${call}, це число потрібне в іншій клітинці.`,
  'cannot-stand': ({ number }) => `Приберіть звідси ${number}: число стоїть лише раз, під своєю літерою і не в центрі.`,
} satisfies Partial<Messages>;
