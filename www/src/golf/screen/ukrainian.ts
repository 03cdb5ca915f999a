// What the Golf screen says, in Ukrainian. The translation is model-made.

import { grammarOf } from '../../words/grammar';
import type { GolfWords } from './english';

const { figure, count } = grammarOf('uk');
const bytes = (number: number): string => count(number, 'байт', 'байти', 'байтів');
const megabytes = (number: number): string => number.toFixed(1).replace('.', ',');

export const ukrainian: GolfWords = {
  language: 'Мова програмування',
  otherLanguage: 'Інша мова',
  earlierOutputs: 'Збережений вивід',
  shape: 'Аргументи',
  bytes,
  restart: 'Почати знову з нашої програми',
  restoreBest: (number) => `До вашої найкоротшої: ${bytes(number)}`,
  isBest: 'Поки що ваша найкоротша',
  larger: 'Більший редактор',
  smaller: 'Менший редактор',
  starterMisfit: 'Наша програма бере аргументи першого вигляду. Пристосуйте її до цього.',
  how: 'Напишіть функцію, що повертає або друкує відповідь, як-от',
  isPrivate: 'Допоміжні функції можуть стояти перед нею. Ваш код виконується лише у вашому браузері.',
  licence: (title) => `Ліцензії ${title}`,

  whose: 'Чия програма',
  theirs: 'З посилання',
  mine: 'Моя програма',
  closeLink: 'Закрити посилання',
  takeTheirs: 'Редагувати замість моєї програми',
  notRunYet: 'Цей код прийшов за посиланням і запуститься лише на ваше прохання.',
  badLink: {
    damaged: 'Посилання на програму обрізано або змінено. Нижче ваша власна робота.',
    'too new': 'Це посилання на програму потребує новішого Fairway. Нижче ваша власна робота.',
  },

  run: 'Запустити',
  running: 'Виконання…',
  progress: 'Поступ',
  held: 'Вкладка закрилася, коли виконувала цей код, тож він чекає на вас.',
  tooLong: (most) => `Програма може мати щонайбільше ${bytes(most)}.`,
  downloading: (name, done, all) => `Завантаження ${name}: ${megabytes(done)} з ${megabytes(all)} МБ`,
  starting: (name) => `Запуск ${name}…`,
  unavailable: {
    'single file': (name) =>
      `${name} завеликий для одного файлу. Скористайтеся сайтом Fairway або вставте вивід у розділі «Інша мова».`,
    disk: (name) =>
      `Сторінка з диска не може завантажити ${name}. Розмістіть теку на вебсервері або вставте вивід у розділі «Інша мова».`,
    policy: () =>
      "Політика безпеки вмісту цього сайту забороняє виконувати код. Щоб дозволити це, сайт має дати сторінці відкрити у фреймі власний sandbox.html (frame-src 'self') і надсилати цей файл без політики.",
    download: (name, cause) =>
      `Не вдалося завантажити ${name}. Потрібні з’єднання і тека runtimes цього сайту. (${cause})`,
    start: (name, cause) => `${name} не запустився в цьому браузері. (${cause})`,
  },

  summary: (right, all) => `Правильно ${figure(right)} з ${figure(all)}`,
  soFar: (done, all, hasFailed) => `${hasFailed ? 'Є помилки' : 'Виконання'}: лишилося ${figure(all - done)}`,
  stillFails: (all) => `Правильно ${figure(all)}, але спрощений тест досі хибний`,
  didNotLoad: 'Код не запускається',
  verdicts: { right: 'Правильно', wrong: 'Хибно', unreadable: 'Нечитабельно', crashed: 'Збій', slow: 'Задовго' },
  tally: {
    wrong: (cases) => `хибних: ${figure(cases)}`,
    unreadable: (cases) => `нечитабельних: ${figure(cases)}`,
    crashed: (cases) => `збоїв: ${figure(cases)}`,
    slow: (cases) => `задовгих: ${figure(cases)}`,
  },
  notRun: (cases) => `не запущено: ${figure(cases)}`,
  noFunction: 'У коді немає функції, яку можна викликати.',
  tooSlow: 'Програму зупинено, бо вичерпано час.',
  noOutput: 'Відповіді немає: нічого не повернуто й не надруковано.',
  flood: (most) => `Програму зупинено, бо вивід перевищив ${count(most, 'символ', 'символи', 'символів')}.`,

  caption: (name) => `Тест ${name}`,
  ownCase: (number) => `+${number}`,
  shrunk: 'Спрощений тест',
  backToSmallest: '‹ Назад до хибного',
  caseMenu: 'Дії з цим тестом',
  adopt: 'Відкрити в «Моїй відповіді» замість моєї головоломки',
  shareCase: 'Поділитися цим тестом',
  keepCase: 'Додати до моїх тестів',
  input: 'Вхід',
  output: 'Вивід',
  alsoPrinted: 'Також надруковано',
  table: { label: 'Вердикти', case: 'Тест', verdict: 'Вердикт', why: 'Чому', open: (name) => `Показати тест ${name}` },

  count: 'Тестів',
  seed: 'Зерно',
  limit: 'Час на тест',
  seconds: (seconds) => `${seconds} с`,
  answer: 'Відповідь',
  answers: { returned: 'Повернута, інакше надрукована', printed: 'Надрукована' },
  fewCases: (trusted) => `Якщо тестів менше за ${trusted}, хибна програма може їх пройти.`,
  ownCases: (cases) => (cases ? `Мої тести: ${figure(cases)}` : 'Мої тести'),
  ownLabel: 'По тесту на рядок',
  addPlayed: 'Додати головоломку з «Нашого розв’язку»',
  ownRefused: (line, error) => `Рядок ${line} ваших тестів пропущено: ${error}`,
  ownTooLong: (most) =>
    `Ваші тести пропущено: у них може бути щонайбільше ${count(most, 'символ', 'символи', 'символів')}.`,

  pasteHow: 'Запустіть свою програму на цих даних і вставте весь її вивід.',
  earlierHow: 'Цей вивід ви зберегли для попереднього набору тестів. «Інша мова» має повніший набір.',
  notation: 'Запис',
  notations: { challenge: 'Як у задачі', json: 'JSON' },
  inputs: 'Вхід, по рядку на тест',
  outputs: 'Ваш вивід',
  nothingPasted: 'Виводу ще немає',
  notSplit: (found, cases) =>
    `Нічого не оцінено: текст не ділиться на ${count(cases, 'відповідь', 'відповіді', 'відповідей')}.${found ? ` Схоже, їх тут ${figure(found)}.` : ''}`,
  otherSeed: (seed) => `Цей вивід — для зерна ${seed}. Поверніть це зерно або вставте новий вивід.`,
  commandLine: 'Командний рядок Fairway сам запускає і спрощує ті самі тести:',

  post: {
    title: 'Копіювати як допис',
    markdown: 'Markdown',
    notPassed: 'Ця версія не пройшла тестів.',
    noLink: 'У дописі немає посилання, бо ця сторінка не в інтернеті.',
  },
};
