// What the Golf screen says, in Ukrainian. The translation is model-made.

import { grammarOf } from '../../words/grammar';
import type { GolfWords } from './english';

const { figure, count, list } = grammarOf('uk');
const bytes = (number: number): string => count(number, 'байт', 'байти', 'байтів');
const megabytes = (number: number): string => number.toFixed(1).replace('.', ',');

export const ukrainian: GolfWords = {
  language: 'Мова програмування',
  otherLanguage: 'Інша мова',
  savedOutputs: 'Збережений вивід',
  shape: 'Аргументи',
  bytes,
  restart: 'Почати знову з нашої програми',
  restoreBest: (number) => `До вашої найкоротшої: ${bytes(number)}`,
  restoreUnchecked: (number) => `До збереженої, ще не перевіреної: ${bytes(number)}`,
  unseated: (sizes) =>
    sizes.length === 1
      ? `Ваша найкоротша програма (${list(sizes.map(bytes))}) не пройшла тест і більше не враховується.`
      : `Ваші найкоротші програми (${list(sizes.map(bytes))}) не пройшли тестів і більше не враховуються.`,
  openUnseated: (number) => `Відкрити: ${bytes(number)}`,
  dismiss: 'Сховати',
  isBest: 'Поки що ваша найкоротша',
  disownBest: 'Не вважати цю версію найкоротшою',
  larger: 'Більший редактор',
  smaller: 'Менший редактор',
  shortenOurs: 'Це наша програма. Скоротіть її або вставте свою: ми перевіряємо кожну зміну.',
  starterMisfit: 'Наша програма бере аргументи першого вигляду. Пристосуйте її до цього.',
  outputLike: 'Запишіть її, як-от',
  editorKeys: 'У редакторі Tab вставляє табуляцію, а Escape виводить із нього.',
  isPrivate: 'Ваш код виконується лише у вашому браузері.',
  licence: (title) => `Ліцензії ${title}`,

  fullProgram: (sample) => `Повна програма: ${sample}`,
  fullProgramHow: (readers, printers) =>
    `Для кожного тесту програма запускається заново. Вона читає через ${readers}, а відповідь друкує через ${printers}.`,
  readers: { javascript: 'prompt() або readline()', python: 'input() або open(0)', ruby: 'gets або $<' },
  printers: { javascript: 'alert, print або console.log', python: 'print', ruby: 'puts, p або $>' },
  calledAs: 'Виклик',
  calls: (call) => `Fairway завантажує код один раз і для кожного тесту викликає ${call}.`,
  callHow: (golfed, name, fields) =>
    `Ваш власний виклик не рахується. У ньому доступні ${fields.join(', ')}, ваші імена, а також ${golfed} замість ${name || 'вашої функції'}.`,
  badCall: (error) => `У полі «Виклик»: ${error}`,
  otherWay: 'Код проходить тести інакше. Перейти на',
  readsInput: 'Код читає стандартний ввід. Для цього виберіть над редактором повну програму.',
  neverRead: 'Програма не читала свого вводу.',
  errorAllowed: 'Надрукувавши відповідь, код завершується помилкою. Правила Code Golf це дозволяють.',
  thenError: (error) => `Потім сталася помилка: ${error}`,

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
  interrupted: 'Вкладка закрилася, коли виконувала цей код, тож він чекає на вас.',
  tooLong: (most) => `Програма може мати щонайбільше ${bytes(most)}.`,
  notUtf8: (line) =>
    `Цей файл не в UTF-8: у рядку ${line} є байт іншого кодування, наприклад Latin-1. Збережіть його як UTF-8.`,
  downloading: (name, done, all) => `Завантаження ${name}: ${megabytes(done)} з ${megabytes(all)} МБ`,
  starting: (name) => `Запуск ${name}…`,
  unavailable: {
    'single file': (name) =>
      `${name} завеликий для одного файлу. Скористайтеся сайтом Fairway або вставте вивід у розділі «Інша мова».`,
    disk: (name) =>
      `Сторінка з диска не може завантажити ${name}. Розмістіть теку на вебсервері або вставте вивід у розділі «Інша мова».`,
    policy: () =>
      "Політика безпеки вмісту цього сайту забороняє виконувати код. Щоб дозволити це, сайт має дати сторінці відкрити у фреймі власний sandbox.html (frame-src 'self') і надсилати цей файл без політики. Якщо хостинг перенаправляє його на /sandbox, як Cloudflare Pages, політики не має бути й там.",
    download: (name, cause) =>
      `Не вдалося завантажити ${name}. Потрібні з’єднання і тека runtimes цього сайту. (${cause})`,
    'download in sandbox': (name, cause) =>
      `Не вдалося завантажити ${name}. Ця сторінка в ізольованому фреймі, тож сайт має надсилати теку runtimes із заголовком «Access-Control-Allow-Origin: *». (${cause})`,
    start: (name, cause) => `${name} не запустився в цьому браузері. (${cause})`,
  },

  summary: (right, all) => `Правильно ${figure(right)} з ${figure(all)}`,
  soFar: (left, hasFailed) =>
    `${hasFailed ? 'Є помилки' : 'Виконання'}: ${left ? `лишилося ${figure(left)}` : 'останні перевірки'}`,
  notReusable: 'Функцію не можна викликати повторно',
  failsLater: 'На цьому тесті перший виклик правильний, а виклик після інших — ні. Code Golf вимагає обох.',
  failsFirst: 'На цьому тесті виклик після інших правильний, а перший — ні. Code Golf вимагає обох.',
  notHere: 'Тут цей код не запускається',
  cannotRun: (obstacle) => `${obstacle}, тож перевірте цей код у командному рядку: fairway test.`,
  obstacles: {
    lacks: (name) => `У браузері немає ${name}`,
    flags: () => 'Прапорці інтерпретатора, як-от -n і -p, у браузері не діють',
    'too deep': () => 'Рекурсія нескінченна або заглибока для браузера',
    'too wide': () => 'Розмір або індекс завеликий для 32-бітного інтерпретатора в браузері',
    'broke down': (error) => `Інтерпретатор у браузері зламався (${error})`,
  },
  didNotLoad: 'Код не запускається',
  verdicts: {
    right: 'Правильно',
    wrong: 'Хибно',
    unreadable: 'Нечитабельно',
    crashed: 'Збій',
    'too-slow': 'Задовго',
    'cannot-run': 'Тут не працює',
  },
  tally: {
    wrong: (cases) => `хибних: ${figure(cases)}`,
    unreadable: (cases) => `нечитабельних: ${figure(cases)}`,
    crashed: (cases) => `збоїв: ${figure(cases)}`,
    'too-slow': (cases) => `задовгих: ${figure(cases)}`,
    'cannot-run': (cases) => `тут не працює: ${figure(cases)}`,
  },
  notRun: (cases) => `не запущено: ${figure(cases)}`,
  outsideCount: (cases) => `поза умовами задачі: ${figure(cases)}`,
  outside: 'Поза умовами задачі.',
  outsideHow: 'Програма не мусить розв’язувати цей тест.',
  noFunction: 'У коді немає функції, яку можна викликати.',
  tooSlow: 'Програму зупинено, бо вичерпано час.',
  noOutput: 'Відповіді немає: нічого не повернуто й не надруковано.',

  caption: (name) => `Тест ${name}`,
  ownCase: (number) => `+${number}`,
  shrunk: 'Спрощений тест',
  atLoad: 'Ще до тестів',
  backToFailure: '‹ Назад до хибного',
  caseMenu: 'Дії з цим тестом',
  adopt: 'Відкрити в «Моїй відповіді» замість моєї головоломки',
  shareCase: 'Поділитися цим тестом',
  keepCase: 'Додати до моїх тестів',
  input: 'Вхід',
  output: 'Вивід',
  firstCall: 'Перший виклик',
  laterCall: 'Пізніший виклик',
  alsoPrinted: 'Також надруковано',
  table: { label: 'Вердикти', case: 'Тест', verdict: 'Вердикт', why: 'Чому', open: (name) => `Показати тест ${name}` },

  count: 'Тестів',
  seed: 'Зерно',
  limit: 'Час на тест',
  seconds: (seconds) => `${seconds} с`,
  answer: 'Відповідь',
  answers: { returned: 'Повернута, інакше надрукована', printed: 'Надрукована', argument: 'Змінений будинок' },
  fewCases: (trusted) => `Якщо тестів менше за ${trusted}, хибна програма може їх пройти.`,
  ownCases: (cases) => (cases ? `Мої тести: ${figure(cases)}` : 'Мої тести'),
  ownLabel: 'По тесту на рядок',
  addPlayed: 'Додати головоломку з «Нашого розв’язку»',
  ownRefused: (line, error) => `Рядок ${line} ваших тестів пропущено: ${error}`,
  ownTooLong: (most) =>
    `Ваші тести пропущено: у них може бути щонайбільше ${count(most, 'символ', 'символи', 'символів')}.`,

  pasteHow: 'Запустіть свою програму на цих даних і вставте весь її вивід.',
  savedHow: 'Цей вивід ви зберегли для попереднього набору тестів. «Інша мова» має повніший набір.',
  notation: 'Запис',
  notations: { challenge: 'Як у задачі', json: 'JSON' },
  inputs: 'Вхід, по рядку на тест',
  outputs: 'Ваш вивід',
  nothingPasted: 'Виводу ще немає',
  wrongCount: (found, cases) =>
    `Нічого не оцінено: знайдено ${count(found, 'відповідь', 'відповіді', 'відповідей')} на ${count(cases, 'тест', 'тести', 'тестів')}.`,
  unclearEnds: 'Нічого не оцінено: незрозуміло, де закінчується кожна відповідь.',
  howToSeparate:
    'Виводьте по одній відповіді на кожен рядок даних і нічого більше, з порожнім рядком після кожної. Якщо порожні рядки є в самих відповідях, виводьте натомість рядок ---.',
  howToPrintNothing: 'Порожню відповідь виводьте як [].',
  tooManyLines: (most) => `Нічого не оцінено: рядків у тексті більше за ${figure(most)}.`,
  otherSeed: (seed) => `Цей вивід — для зерна ${seed}. Поверніть це зерно або вставте новий вивід.`,
  commandLine: 'Командний рядок Fairway сам запускає і спрощує ті самі тести:',

  post: {
    title: 'Копіювати як допис',
    markdown: 'Markdown',
    notPassed: 'Ця версія не пройшла тестів.',
    noLink: 'У дописі немає посилання, бо ця сторінка не в інтернеті.',
  },
};
