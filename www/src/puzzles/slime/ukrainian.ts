// The translation is model-made.

import { grammarOf } from '../../words/grammar';
import type { Messages } from '../../words/words';
import type { english } from './english';

const { figure, count } = grammarOf('uk');
const cells = (number: number): string => count(number, 'клітинка', 'клітинки', 'клітинок');

export const words: typeof english = {
  name: 'Слизовик',
  rules:
    'Слизовик росте клітинка за клітинкою, доки не з’єднає рівно N крихт в одне ціле. Клітинки з’єднуються і сторонами, і кутами. Мета — якнайменше клітинок.',
  golfTask:
    'Відповідь — список клітинок, що містить рівно N крихт, є одним цілим і не має клітинки, яку можна прибрати. Клітинки з’єднуються сторонами й кутами. Він не мусить бути найменшим.',
  lessons: {
    long: 'Мережа правильна, коли з неї не можна прибрати жодної клітинки. Ця правильна: у ній 15 клітинок разом із крихтами.',
    short: 'З розгалуженням на порожньому місці досить 11. Це пар: найменше, що ми змогли знайти.',
  },
  goal(wanted, oats) {
    if (oats === 0) return 'У чашці немає крихт, тож з’єднувати нічого.';
    if (wanted === oats && oats > 1)
      return `З’єднайте всі ${count(oats, 'крихту', 'крихти', 'крихт')} якнайменшою кількістю клітинок.`;
    return `З’єднайте ${figure(wanted)} з ${count(oats, 'крихти', 'крихт')} якнайменшою кількістю клітинок.`;
  },
  premise: (wanted, oats) =>
    oats === 0
      ? 'У чашці немає крихт, тож з’єднувати нічого.'
      : `Слизовик з’єднує ${figure(wanted)} з ${count(oats, 'крихти', 'крихт')} якнайменшою кількістю клітинок.`,
  cue: () => 'Натисніть клітинку, щоб додати крихту',
  progress: (eaten, wanted, size, pieces) =>
    `${figure(eaten)} з ${count(wanted, 'крихти', 'крихт')}, ${cells(size)}${pieces > 1 ? `, ${count(pieces, 'частина', 'частини', 'частин')}` : ''}`,
  howToPlay: () => 'Ведіть від крихти до крихти; дотик стирає клітинку без штрафу.',
  onPaper:
    'Зафарбуйте клітинки так, щоб крихти були з’єднані. Клітинки стикаються боками й кутами; крихти теж рахуються.',
  strokes: cells,
  tally: (wanted, eaten, pieces) =>
    `${figure(eaten)} з ${count(wanted, 'крихти', 'крихт')}${pieces > 1 ? `, ${count(pieces, 'частина', 'частини', 'частин')}` : ''}`,
  spareCell: 'Є зайва клітинка: без неї решта торкається хоча б кутами.',
  wrongOats: (wanted) => `Потрібно рівно ${count(wanted, 'крихту', 'крихти', 'крихт')}.`,
  strokeTooLong: 'У такому штриху забагато клітинок. Наблизьте, щоб малювати',
  count: 'N: скільки крихт з’єднати',
  outOf: (foods) => `з ${foods === undefined ? '?' : figure(foods)}`,
  fields: { food: 'Їжа' },
  mistakes: { spareCorners: 'Зайві кути', gap: 'Розрив', foodShort: 'Бракує крихти' },
  output: 'Мережа',
  random: 'Навмання',
  summary(size, isProven, percent) {
    const unproven = percent ? `у межах ${figure(percent)}% від мінімуму` : 'найкраще зі знайденого';
    return `${cells(size)}, ${isProven ? 'доведений мінімум' : unproven}`;
  },
  invitation: 'Намалюйте слизовика від крихти до крихти',
  praise: (size, par) =>
    `Правильно: ${cells(size)}, ${size === par ? 'рівно пар' : `на ${figure(Math.abs(size - par))} ${size > par ? 'більше' : 'менше'} за пар`} ${figure(par)}`,
  praiseSoFar: (size) => `Правильно: ${cells(size)}. Пар ще шукаємо`,
  all: 'усі',
  searching: 'Пошук меншої мережі',
  searchFailed: 'Пошук обірвався через збій.',
  stop: 'Зупинити',
  searchLonger: 'Шукати довше',
  bound: (size) => `Щонайменше ${cells(size)}.`,
  nothingSmaller: 'Меншої не знайдено.',
  tree: {
    compare: 'Порівняти з кістяковим деревом',
    explanation:
      'Це найкоротший спосіб іти прямо від крихти до крихти. Крок по діагоналі — одна клітинка, як і будь-який інший.',
    sizes(tree, mould) {
      const start = `У кістякового дерева (синє) ${cells(tree)}`;
      if (mould === tree) return `${start}, як і в слизовика. Розгалуження тут нічого не заощаджують.`;
      if (mould > tree) return `${start}. У слизовика ${figure(mould)}, тож довший пошук може дати менше.`;
      return `${start}. У слизовика ${figure(mould)}: на ${figure(tree - mould)} менше завдяки позначеним розгалуженням.`;
    },
    zoomIn: 'Наблизьте, щоб роздивитися.',
    tooFew: 'Коли з’єднати треба менше двох крихт, порівнювати нічого.',
  },
  chart: {
    title: 'Клітинки залежно від N',
    columns: ['N', 'Клітинки', 'Нижня межа', 'Доведений мінімум'],
    yes: 'так',
    no: 'ні',
    scale: (most) => `Клітинки, від 0 до ${figure(most)}`,
    figure,
    point: (n, size, lowerBound) =>
      `N = ${figure(n)}: ${cells(size)}, ${size === lowerBound ? 'доведений мінімум' : `нижня межа ${figure(lowerBound)}`}`,
    proven: 'доведений мінімум',
    found: 'найкраще зі знайденого',
    bound: 'нижня межа',
    working: (done, all) => `Будуємо графік: ${done} з ${all}`,
    press: 'Натисніть на графік, щоб задати N.',
  },
  steiner: ['Пошук найкоротшої мережі між точками, яка може розгалужуватися будь-де, — це ', 'задача Штейнера', '.'],
  foodAdded: 'Крихту додано',
  foodRemoved: 'Крихту прибрано',
  cellAdded: 'Клітинку намальовано',
  cellRemoved: 'Клітинку стерто',
  describeDish: (foods, food, size, network) =>
    `${count(foods, 'крихта', 'крихти', 'крихт')}: ${food}. У мережі ${cells(size)}: ${network}.`,
  describeCell(isFood, isSlime) {
    if (isFood) return isSlime ? 'з’їдена крихта' : 'крихта';
    return isSlime ? 'слизовик' : 'порожньо';
  },
  moment: ({ foods, wanted, at, size }) =>
    `Крихта ${figure(foods)} з ${figure(wanted)} у (${at.join(', ')}); уже ${cells(size)}`,
};

const COMPASS: Record<string, string> = {
  north: 'північ',
  'north-east': 'північний схід',
  east: 'схід',
  'south-east': 'південний схід',
  south: 'південь',
  'south-west': 'південний захід',
  west: 'захід',
  'north-west': 'північний захід',
};

const away = ({ steps, direction }: { steps: number; direction: string }): string =>
  `за ${count(steps, 'крок', 'кроки', 'кроків')} на ${COMPASS[direction] ?? direction}`;

export const messages = {
  'not-a-coordinate': ({ text }) => `«${text}» не є координатою; пишіть пари так: (2,-1)`,
  'not-a-pair': ({ text }) => `«${text}» не є парою з одного x і одного y`,
  'ambiguous-comma': ({ text, one, other }) =>
    `«${text}» може означати ${one} або ${other}; запишіть одним із цих способів або без роздільника тисяч і без дробової частини`,
  'separate-axes': () => 'Значення x і y стоять в окремих списках; запишіть кожну точку парою або рядком таблиці',
  'too-far': ({ text, limit }) => `${text} виходить за межу координат ±${figure(limit)}`,
  'too-much-food': ({ limit }) => `Крихт більше за межу в ${figure(limit)}`,
  'too-many-cells': ({ limit }) => `Клітинок у відповіді більше за межу в ${figure(limit)}`,
  'network-too-long': ({ limit }) => `Клітинок у першій мережі було б більше за межу в ${figure(limit)}`,
  'bad-count': ({ text, foods }) =>
    `N має бути цілим числом від 0 до ${figure(foods)} (стільки є крихт), а не «${text}»`,
  'unknown-picture-mark': ({ text, marks }) => `«${text}» не є частиною малюнка; малюйте знаками ${marks} і пробілами`,
  'picture-misfit': () => 'Крихти на малюнку не збігаються з умовою; намалюйте всі, як O або o',
  'repeats-dropped': (p) =>
    `Відкинуто ${count(p.count, 'повтор', 'повтори', 'повторів')}, починаючи з (${p.x}, ${p.y}).`,
  'paired-up': () => 'Числа прочитано по два, як x і y.',
  'repeated-cells': (p) =>
    `Повторено ${count(p.count, 'клітинку', 'клітинки', 'клітинок')}, починаючи з (${p.x}, ${p.y}).`,
  'food-count': ({ found, wanted }) =>
    `У мережі ${count(found, 'крихта', 'крихти', 'крихт')}, а N дорівнює ${figure(wanted)}.`,
  disconnected: ({ pieces, x, y }) =>
    `Мережа розпалася на ${count(pieces, 'частину', 'частини', 'частин')}; приєднайте ту, що в (${x}, ${y}).`,
  removable: (p) =>
    `(${p.x}, ${p.y}) можна прибрати, не розірвавши мережі (усього ${count(p.count, 'така клітинка', 'такі клітинки', 'таких клітинок')}).`,
  'unnamed-columns': ({ text }) => `У «${text}» немає стовпців із назвами x і y; перейменуйте ті два, де координати`,
  'too-large-to-hint': ({ foods, side }) =>
    `Для підказки потрібно щонайбільше ${count(foods, 'крихта', 'крихти', 'крихт')} у межах ${side}×${side} клітинок`,
  'take-oat': () => 'Візьміть цю крихту: вона з тих, які з’єднує найкраща мережа.',
  'fork-here': () => 'Розгалузьтеся тут, на порожньому місці: гілкам зі спільним стеблом треба менше клітинок.',
  'towards-oat': (p) => `Додайте цю клітинку: вона на шляху до крихти ${away(p)}.`,
  'towards-fork': (p) => `Додайте цю клітинку: вона веде до розгалуження ${away(p)}, де гілки мають спільне стебло.`,
  'close-gap': () => 'Додайте цю клітинку: вона закриває розрив у вашому малюнку.',
  'leave-oat': () =>
    'Облиште цю крихту: потрібні не всі, а жодна найменша мережа не містить її разом з рештою ваших клітинок.',
  'wasted-cell': () => 'Приберіть цю клітинку: жодна найменша мережа не містить її разом з рештою ваших клітинок.',
  'not-in-ours': () => 'Приберіть цю клітинку: наша найкраща мережа обходиться без неї.',
} satisfies Partial<Messages>;
