// The errors and notes that any puzzle may meet, in Ukrainian, by their codes. The translation is model-made.

import { grammarOf } from './grammar';
import type { Messages } from './words';

const { figure, count, list } = grammarOf('uk');

export const sharedMessages = {
  missing: ({ name }) => `Бракує «${name}»`,
  'wrong-type': ({ name, text }) => `«${name}» не може мати значення ${text}`,
  'bad-option': ({ name, text, most }) => `«${name}» має бути цілим числом від 0 до ${figure(most)}, а не ${text}`,
  'too-much-text': ({ limit }) => `Текст перевищує межу в ${limit} МБ`,
  'too-deep': ({ limit }) => `Вкладеність дужок перевищує межу в ${count(limit, 'рівень', 'рівні', 'рівнів')}`,
  unclosed: ({ text }) => `Знак ${text} не закрито`,
  unopened: ({ text }) => `Знак ${text} нічого не закриває`,
  'several-blocks': () => 'Тут кілька блоків коду; залиште один',
  'several-lists': ({ text }) => `«${text}» — це щось іще, крім потрібного списку; залиште тільки один список`,
  'not-whole': ({ text }) => `«${text}» не є цілим числом`,
  'empty-cell': () => 'Є порожня комірка',
  'ragged-row': ({ found, expected }) =>
    `У цьому рядку ${count(found, 'комірка', 'комірки', 'комірок')}, а в заголовку ${expected}`,
  'summary-row': ({ text }) => `Рядок «${text}» не є даними; вилучіть його`,
  'ambiguous-column': ({ text, other }) =>
    `Підходять обидва стовпці, «${other}» і «${text}»; перейменуйте або вилучіть один`,
  'not-a-row': ({ text }) => `«${text}» не є рядком у лапках; пишіть список так: ["D  D", " D"]`,
  'not-a-character': ({ text }) => `Кожен елемент у рядку матриці має бути одним символом, а не ${text}`,
  tab: () => 'Табуляція приховує номер стовпця; ставте пробіли або крапки',
  elided: () => 'Тут під час виведення пропущено елементи; виведіть увесь список, наприклад як JSON',
  'link-damaged': () => 'Це посилання пошкоджене: можливо, його обрізали або змінили',
  'link-too-new': () => 'Це посилання створила новіша версія Fairway',
  'title-skipped': ({ text }) => `«${text}» пропущено як назву.`,
  'outside-block-skipped': ({ text }) => `«${text}» поза блоком коду пропущено.`,
  'list-marks-skipped': () => 'Нумерацію або маркери списку пропущено.',
  'columns-ignored': ({ names }) => `Ці стовпці не враховано: ${list(names)}.`,
  'labels-skipped': ({ names }) => `Ці позначки пропущено: ${names.join(', ')}.`,
  'unnamed-column-ignored': () => 'Стовпець без назви не враховано.',
  'ambiguous-number': ({ text, one, other }) =>
    `«${text}» може означати ${one} або ${other}; пишіть без роздільника тисяч і без дробової частини`,
  'too-many-items': ({ limit }) => `Елементів у списку більше за межу в ${figure(limit)}`,
  undecodable: () =>
    'Тут є символ, який не вдалося розкодувати; збережіть файл як текст UTF-8 (у таблиці — «CSV UTF-8»)',
  'control-character': ({ text }) => `Невидимий керівний символ ${text} тут не дозволено`,
  'too-much-output': ({ limit }) => `Вивід перевищує межу в ${limit} МБ`,
  'output-not-text': () => 'У виводі тут є байт, що не є текстом UTF-8',
  workbook: () => 'Це книга таблиць, а не текст; збережіть її як «CSV UTF-8»',
  'count-skipped': ({ text }) => `«${text}» у першому рядку пропущено, бо це кількість решти.`,
  'may-be-count': ({ text }) => `Перший рядок, «${text}», прочитано як дані. Якщо це кількість решти, вилучіть його.`,
  'bad-level': ({ text }) => `«level» має бути цілим числом від 1 до 7, а не ${text}`,
  'bad-date': ({ text }) => `«${text}» не є календарною датою; пишіть її як РРРР-ММ-ДД, наприклад 2027-03-01`,
} satisfies Partial<Messages>;
