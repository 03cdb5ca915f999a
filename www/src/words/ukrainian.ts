// The interface in Ukrainian. The translation is model-made.

import { grammarOf, placesOf } from './grammar';
import { BREACHES, PROBLEMS, REMARKS } from './ukrainian-messages';
import type { Words } from './words';

const { figure, form, count, list, percent } = grammarOf('uk');
const cells = (number: number): string => count(number, 'клітинка', 'клітинки', 'клітинок');
const spot = ([row, column]: [number, number]): string => `рядок ${row}, стовпець ${column}`;
const spots = (mark: string, house: string[]): string => placesOf(mark, house).map(spot).join('; ') || 'немає';

export const ukrainian: Words = {
  language: 'uk',
  name: 'Українська',
  note: ({ code, params }) => REMARKS[code](params as never),
  fault: ({ code, params }) => BREACHES[code](params as never),
  failure(failure) {
    if (!failure.field) return 'У нас стався збій. Ваша робота ціла; спробуйте ще раз.';
    const place = failure.line ? ` (рядок ${failure.line}, позиція ${failure.column})` : '';
    return `${PROBLEMS[failure.code](failure.params as never)}${place}.`;
  },

  page: {
    puzzles: 'Головоломки',
    theme: 'Тема',
    themes: { auto: 'Авто', light: 'Світла', dark: 'Темна' },
    language: 'Мова',
    visiting: 'Цю головоломку відкрито за посиланням. Вашу чернетку збережено.',
    challenged: 'Вам кинули виклик. Вашу чернетку збережено.',
    keepVisit: 'Зробити чернеткою',
    endVisit: 'До моєї чернетки',
    ownWork: 'Нижче ваша власна робота.',
    cannotSave: 'Цей браузер не зберігає вашу роботу. Щоб не втратити її, натисніть «Поділитися».',
    source: 'З Code Golf Stack Exchange:',
  },
  loading: 'Завантаження…',
  cannotStart: (cause) => `Fairway не запустився: ${cause}`,
  wasmForbidden:
    "Fairway потребує WebAssembly, яке блокує Content Security Policy цього сайту. Додайте 'wasm-unsafe-eval' до script-src.",

  close: 'Закрити',
  more: 'Ще',
  openFile: 'Відкрити файл…',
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
    saveFile: 'Зберегти файл',
    mendFirst: 'Спершу виправте:',
  },
  embed: {
    title: 'Вбудувати',
    menu: 'Вбудувати…',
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
      pages: ['Page Up, Page Down', 'Слизовик: попередня або наступна крихта'],
      zoom: ['+ − 0', 'Слизовик: наблизити, віддалити, вмістити'],
      undo: ['Ctrl+Z, Ctrl+Y', 'Скасувати, повторити (⌘ на Mac)'],
    },
  },
  boardLabel: (name) => `${name}: поле. Стрілки рухають курсор, пробіл діє, Tab виводить`,
  pad: { label: 'Курсор', left: 'Ліворуч', up: 'Угору', down: 'Униз', right: 'Праворуч', act: 'Діяти під курсором' },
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
  tabs: { solve: 'Розв’язок', answer: 'Моя відповідь', test: 'Тест програми' },
  undo: 'Скасувати',
  redo: 'Повторити',
  undone: 'Скасовано',
  redone: 'Повторено',
  examples: 'Приклади',
  example: (number) => `Приклад ${number}`,
  clear: 'Очистити',
  cleared: 'Очищено',
  open: 'Відкрити файл',
  download: 'Завантажити',
  copy: 'Копіювати',
  copied: 'Скопійовано.',
  copyBlocked: 'Браузер не дозволив копіювати. Текст виділено, тож скопіюйте його самі.',
  showPlace: 'Виділити це місце в тексті',
  longText: (characters) => `Показано лише початок; усього ${count(characters, 'символ', 'символи', 'символів')}.`,
  showAll: 'Показати все',

  myAnswer: 'Ваша відповідь',
  compare: 'Накласти нашу відповідь',
  wrong: (faults) => `Неправильно: ${count(faults, 'помилка', 'помилки', 'помилок')}`,
  showWhy: 'Показати чому',
  wrongAnswers: 'Хибні приклади',
  mistakes: {
    strayFire: 'Зайвий вогонь',
    missedKey: 'Пропущена клавіша',
    bothTied: 'Обидві рівновіддалені',
    winsLate: 'Пізній виграш',
    numberTwice: 'Число двічі',
    wrongColumn: 'Не той стовпець',
    spareCorners: 'Зайві кути',
    gap: 'Розрив',
    foodShort: 'Бракує крихти',
  },

  batch: {
    how: 'Запустіть свою програму на цих даних і вставте її вивід. Ваш код залишається у вас.',
    count: 'Тестів',
    seed: 'Зерно',
    notation: 'Запис',
    notations: { challenge: 'Як у задачі', json: 'JSON' },
    inputs: 'Вхід, по рядку на тест',
    outputs: 'Ваш вивід, по рядку на тест',
    summary: (right, all) => `Правильно ${figure(right)} з ${figure(all)}`,
    countsDiffer: (lines, cases) =>
      `Кількість не збігається: ${count(lines, 'рядок', 'рядки', 'рядків')} виводу на ${count(cases, 'тест', 'тести', 'тестів')}.`,
    verdicts: 'Вердикти',
    case: 'Тест',
    verdict: 'Вердикт',
    why: 'Чому',
    right: 'Так',
    wrong: 'Ні',
    noOutput: 'У цьому рядку немає виводу.',
    open: (number) => `Показати тест ${number}`,
    caption: (number) => `Тест ${number}`,
    smallest: (number) => `Тест ${number}, найменший із хибних`,
    adopt: 'Відкрити в «Моїй відповіді»',
  },

  doorknob: {
    name: 'Ручки',
    rules: 'Клавіатура лежить на плані будинку, і кожна клавіша підпалює найближчу дверну ручку.',
    keys: 'Клавіші',
    house: 'Будинок',
    output: 'Будинок наприкінці',
    random: 'Навмання',
    summary: (burning, knobs) =>
      knobs
        ? `${form(burning, 'Горить', 'Горять')} ${burning} з ${count(knobs, 'ручки', 'ручок')}`
        : 'Ручок ще немає: клацніть по підлозі',
    invitation: 'Клацніть ручки, що горять, або вставте будинок',
    praise: 'Правильно: будинок може стати таким',
    pressed: (key) => `Натиснуто ${key}`,
    knobAdded: 'Ручку додано',
    knobRemoved: 'Ручку прибрано',
    lit: 'Ручку запалено',
    putOut: 'Вогонь загашено',
    describeHouse: (house) => `Горять: ${spots('F', house)}. Не горять: ${spots('D', house)}.`,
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
  },

  bingo: {
    name: 'Бінго',
    rules: 'Ви знаєте номери наперед: складіть картку, що виграє якнайраніше.',
    calls: 'Оголошені номери',
    output: 'Картка',
    random: 'Перемішати',
    summary: (call, line) => `Виграє на ході ${call}${line ? `, ${line}` : ''}`,
    noWin: 'Жодна картка ще не може виграти',
    rows: ['верхній рядок', 'другий рядок', 'середній рядок', 'четвертий рядок', 'нижній рядок'],
    column: (letter) => `стовпець ${letter}`,
    diagonal: 'діагональ',
    invitation: 'Клацніть клітинку, потім її число, або вставте картку',
    praise: (call) => `Правильно: виграє на ході ${call}, і жодна картка не раніше`,
    praiseValid: 'Правильно: виграти ще не можна, а картка коректна',
    fillRest: 'Заповнити порожні клітинки',
    filled: 'Порожні клітинки заповнено',
    called: (call) => `${call} оголошено`,
    uncalled: (call) => `${call} прибрано`,
    picked: 'Клітинку вибрано. Тепер виберіть її число',
    emptied: 'Клітинку очищено',
    placed: (call, row) => `${call}: ${ukrainian.bingo.rows[row]}`,
    columnFull: 'Цей стовпець заповнено. Спершу виберіть клітинку',
    square: (row, letter) => `${letter}, ${ukrainian.bingo.rows[row]}`,
    free: 'вільна',
    empty: 'порожня',
    describeCall: (call, turn) => `${call}, ${turn ? `хід ${turn}` : 'не оголошено'}`,
    moment: ({ turn, call, tally, missing }) =>
      `Хід ${turn}: ${call}. ${tally.map((calls, at) => `${'BINGO'[at]} ${calls}`).join(', ')}. ${missing.length ? `Бракує ${list(missing)}` : 'Бінго!'}`,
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
    print: 'Надрукувати картку',
  },

  slime: {
    name: 'Слизовик',
    rules: 'З’єднайте рівно N крихт їжі в одну мережу, можна й кутами, без жодної зайвої клітинки.',
    food: 'Їжа',
    count: 'N: скільки крихт з’єднати',
    outOf: (foods) => `з ${figure(foods)}`,
    output: 'Мережа',
    random: 'Навмання',
    summary: (size, isProven) => `${cells(size)}, ${isProven ? 'доведений мінімум' : 'найкраще зі знайденого'}`,
    invitation: 'Намалюйте клітинки в чашці або вставте мережу',
    praise: (size, par) =>
      `Правильно: ${cells(size)}, ${size === par ? 'рівно пар' : `на ${figure(Math.abs(size - par))} ${size > par ? 'більше' : 'менше'} за пар`} ${figure(par)}`,
    searching: 'Пошук меншої мережі',
    stop: 'Зупинити',
    searchLonger: 'Шукати довше',
    bound: (size) => `Потрібно щонайменше ${figure(size)}.`,
    zoomIn: 'Наблизити',
    zoomOut: 'Віддалити',
    fit: 'Вмістити все',
    dragPans: 'Тягнути, щоб зсувати',
    foodAdded: 'Крихту додано',
    foodRemoved: 'Крихту прибрано',
    cellAdded: 'Клітинку намальовано',
    cellRemoved: 'Клітинку стерто',
    describeDish: (foods, food, size, network) =>
      `${count(foods, 'крихта', 'крихти', 'крихт')}: ${food}. У мережі ${cells(size)}: ${network}.`,
    describeCell: (isFood, isSlime) =>
      isFood ? (isSlime ? 'з’їдена крихта' : 'крихта') : isSlime ? 'слизовик' : 'порожньо',
    moment: ({ foods, wanted, at, size }) =>
      `Крихта ${figure(foods)} з ${figure(wanted)} у (${at.join(', ')}); уже ${cells(size)}`,
  },
};
