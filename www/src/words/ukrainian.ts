// What every widget and the page say, in Ukrainian. The translation is model-made.

import { grammarOf, shortened } from './grammar';
import { work } from './ukrainian-work';
import type { Messages, Words } from './words';

const { figure, count } = grammarOf('uk');

/** `messages` holds the core's errors, notes and faults: the shared ones and each puzzle's own. */
export const ukrainian = (messages: Messages): Words => ({
  language: 'uk',
  note: ({ code, params }) => messages[code](params as never),
  fault: ({ code, params }) => messages[code](params as never),
  hint: ({ code, params }) => messages[code](params as never),
  error(error) {
    if (!error.field) return 'У нас стався збій. Ваша робота ціла; спробуйте ще раз.';
    const inText = error.line && ` (рядок ${error.line}, позиція ${error.column})`;
    const inList = error.index !== undefined && ` (елемент ${error.index})`;
    return `${messages[error.code](error.params as never)}${inText || inList || ''}.`;
  },

  page: {
    puzzles: 'Головоломки',
    theme: 'Тема',
    themes: { auto: 'Авто', light: 'Світла', dark: 'Темна' },
    language: 'Мова',
    visiting: 'Цю головоломку відкрито за посиланням. Вашу чернетку збережено.',
    challenged: 'Вам кинули виклик. Вашу чернетку збережено.',
    opened: 'Цю головоломку відкрито з файлу. Вашу чернетку збережено.',
    resumed: 'Вашу попередню роботу над нею відновлено.',
    restart: 'Почати знову',
    keepVisit: 'Зробити чернеткою',
    endVisit: 'До моєї чернетки',
    ownWork: 'На полі ваша власна робота.',
    noLanguage: 'Українські тексти не завантажилися, тож сторінка поки англійською.',
    round: 'Раунд',
    noPart: 'Ця частина сторінки не завантажилася. Ваша робота ціла.',
    tryAgain: 'Спробувати ще раз',
    source: 'З Code Golf Stack Exchange:',
  },
  loading: 'Завантаження…',
  cannotStart: (cause) => `Fairway не запустився: ${cause}`,
  wasmForbidden:
    "Fairway потребує WebAssembly, яке блокує Content Security Policy цього сайту. Додайте 'wasm-unsafe-eval' до script-src.",

  howItWorks: 'Як це працює',
  close: 'Закрити',
  cancel: 'Не треба',
  dismiss: 'Закрити це повідомлення',
  more: 'Ще',
  openFile: 'Відкрити файл…',
  files: {
    notOpened: (name, why) => `Файл ${shortened(name)} не відкрито. ${why}`,
    isPicture: 'Це зображення, а прочитати можна лише текст.',
    isLocked: 'Цю головоломку замкнено.',
    holdsNothing: 'У ньому немає нічого для цієї головоломки.',
    openAnyway: 'Усе одно відкрити',
  },
  work,
  print: 'Друк',
  save: { png: 'Зберегти як PNG', svg: 'Зберегти як SVG', text: 'Зберегти як текст' },
  share: {
    title: 'Поділитися',
    what: 'Чим поділитися',
    choices: {
      puzzle: 'Головоломкою',
      answer: 'Головоломкою з моєю відповіддю',
      challenge: 'Викликом: умову замкнено, а нашу відповідь сховано',
    },
    link: 'Посилання',
    tooLong: (length, safe) =>
      `У цьому посиланні ${count(length, 'символ', 'символи', 'символів')}, а деякі програми обрізають їх після ${figure(safe)}. Файл надійніший: його можна відкрити з меню.`,
    noHome:
      'На цьому сайті немає сторінки Fairway, яку відкрило б посилання. Збережіть файл: його відкриє будь-яка сторінка Fairway.',
    onDisk: 'Це посилання веде на файл на цьому комп’ютері, тож на іншому не відкриється. Надішліть краще файл.',
    saveFile: 'Зберегти файл',
    mendFirst: 'Спершу виправте:',
  },
  embed: {
    title: 'Вбудувати',
    menu: 'Вбудувати…',
    layout: 'Вигляд',
    layouts: { board: 'Лише поле', full: 'З текстовими полями' },
    frameIsBoard: 'Iframe не росте разом із вмістом, тому завжди показує лише поле.',
    frameMayNotSave:
      'В iframe деякі браузери не дають сховища або швидко його чистять. Тоді віджет повідомляє, що не зберігає. Код зі script надійніший.',
    what: 'Головоломка',
    whats: { this: 'Ця', daily: 'Щодня нова' },
    mode: 'Режим',
    modes: { play: 'Гра', view: 'Лише перегляд', challenge: 'Виклик' },
    script: 'Код зі script',
    frame: 'Код з iframe',
    hostFirst: 'Розмістіть теку dist на своєму сайті та змініть адресу.',
    preview: 'Попередній перегляд',
  },
  help: {
    title: 'Клавіші',
    keys: {
      tab: ['Tab', 'Перейти на поле або з нього'],
      arrows: ['← ↑ ↓ →', 'Пересунути курсор; із Shift — на п’ять кроків'],
      space: ['Пробіл, Enter', 'Те саме, що клацнути під курсором'],
      typing: ['A–Z, 0–9', 'Ручки: натиснути цю клавішу; Backspace скасовує останню'],
      digits: ['0–9', 'Бінго: ввести число у вибрану клітинку'],
      pages: ['Page Up, Page Down', 'Слизовик: попередня або наступна крихта'],
      zoom: ['+ − 0', 'Слизовик: наблизити, віддалити, вмістити'],
      undo: ['Ctrl+Z, Ctrl+Y', 'Скасувати, повторити (⌘ на Mac)'],
    },
  },
  boardLabel: (name) => `${name}: поле. Стрілки рухають курсор, пробіл діє, Tab виводить`,
  tapFirst: 'Торкніться, щоб малювати',
  pad: { label: 'Курсор', left: 'Ліворуч', up: 'Угору', down: 'Униз', right: 'Праворуч', act: 'Діяти під курсором' },
  camera: { zoomIn: 'Наблизити', zoomOut: 'Віддалити', fit: 'Вмістити все', dragPans: 'Тягнути, щоб зсувати' },
  replay: {
    label: 'Крок відтворення',
    play: 'Відтворити',
    pause: 'Пауза',
    back: 'Крок назад',
    forward: 'Крок уперед',
    invitation: 'Подивіться, як це виходить',
    start: 'На початку',
  },
  explore: 'Дослідити',

  tabsLabel: 'Що робити',
  tabs: { solve: 'Наш розв’язок', answer: 'Моя відповідь', test: 'Гольф' },
  undo: 'Скасувати',
  redo: 'Повторити',
  undone: 'Скасовано',
  redone: 'Повторено',
  examples: 'Приклади',
  example: (number) => `Приклад ${number}`,
  clear: 'Очистити',
  clearsPuzzle: 'Очистити головоломку',
  clearsAnswer: 'Очистити відповідь, а головоломку залишити',
  cleared: 'Очищено',
  open: 'Відкрити файл',
  download: 'Завантажити',
  copy: 'Копіювати',
  copied: 'Скопійовано.',
  copyBlocked: 'Браузер не дозволив копіювати. Текст виділено, тож скопіюйте його самі.',
  showPlace: 'Виділити це місце в тексті',
  longText: (characters) => `Показано лише початок; усього ${count(characters, 'символ', 'символи', 'символів')}.`,
  longTextAtError: (characters) =>
    `Показано лише місце помилки; усього ${count(characters, 'символ', 'символи', 'символів')}.`,
  onlyTheStart: 'Показано лише початок. «Копіювати» дає все.',
  showAll: 'Показати все',

  working: 'Обчислення…',
  stillWorking: 'Поле ще оновлювалося, тож цю дію не враховано. Спробуйте ще раз.',
  refused: 'Результату не буде, доки не виправлено помилку',
  myAnswer: 'Ваша відповідь',
  compare: 'Накласти нашу відповідь',
  wrong: (faults) => `Неправильно: ${count(faults, 'помилка', 'помилки', 'помилок')}`,
  showWhy: 'Показати чому',
  showMissing: 'Чого бракує?',
  allFaults: 'Усі помилки',
  nextFault: (number, all) => `${number} з ${all} ›`,
  wrongAnswers: 'Хибні приклади',

  game: {
    rules:
      'Пар — це найкращий рахунок. «Скасувати» — така сама дія, як інші, а «Заново» ударів не повертає. Підказки рахуємо окремо.',
    label: 'Гра',
    restart: 'Заново',
    hint: 'Підказка',
    giveUp: 'Здатися',
    par: (par) => `пар ${par === undefined ? '…' : figure(par)}`,
    notYet: 'Ще не так',
    gaveUp: 'Ви здалися',
    askGiveUp: 'Здатися?',
    givingUpCosts: 'Ви побачите нашу відповідь, а гру буде закінчено. Скасувати це не можна.',
    scoreStands: (strokes) => `Ваш рахунок ${figure(strokes)} залишається.`,
    givingUpEnds: 'Ви побачите нашу відповідь і вже не зможете покращити рахунок.',
    yesGiveUp: 'Так, здатися',
    rightUnscored: (par) => `Правильно, без рахунку${par === undefined ? '' : ` · пар ${figure(par)}`}`,
    notYours: 'Цю відповідь зіграно не тут. «Заново» прибере її для вашої власної гри.',
    won(score, strokes, par) {
      if (par === undefined) return `Правильно: ${score}. Пар ще шукаємо`;
      const standing =
        strokes === par ? 'рівно' : `на ${figure(Math.abs(strokes - par))} ${strokes > par ? 'більше' : 'менше'} за`;
      return `Правильно: ${score}, ${standing} пар ${figure(par)}`;
    },
    atPar: 'Пар!',
    underPar: 'Краще за пар!',
    hintsUsed: (hints) => (hints ? `Підказок: ${figure(hints)}.` : 'Без підказок.'),
    canImprove: 'Можна й коротше. Якщо хочете, пробуйте далі.',
    firstStands: 'У картці рахунку лишається ваш перший результат.',
    daily: (date, level) => `Головоломка дня, ${date} · рівень ${level} з 7`,
    oursIsDashed: 'Нашу відповідь накладено на вашу пунктиром.',
    isOver: 'Цю гру закінчено. «Заново» починає її знову.',
    look: 'Погляньте на зафарбоване місце. Натисніть ще раз, щоб побачити хід.',
    lookBetween: (first, last) => `Шукайте між такими місцями: ${first}; ${last}. Натисніть ще раз, щоб почути хід.`,
    isInexact: 'Для точної підказки чашка завелика, тож ведемо до нашої найкращої мережі.',
    noHint: 'Покращувати вже нічого.',
    newDay: 'Грати сьогоднішню',
    unfinishedDay: 'Ви не закінчили вчорашню головоломку.',
    finishDay: 'Закінчити',
  },
});
