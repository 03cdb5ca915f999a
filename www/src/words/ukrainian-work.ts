// What is said about the work that is kept, in Ukrainian. The translation is model-made.

import { grammarOf } from './grammar';
import type { Words } from './words';

const { figure } = grammarOf('uk');

export const work: Words['work'] = {
  locale: 'uk',
  title: 'Моя робота',
  menu: 'Моя робота…',
  saveAll: 'Зберегти всю мою роботу',
  where:
    'Вона є лише в цьому браузері, а браузери чистять сховище: Safari може зробити це після тижня перерви. Файл її вбереже, а «Відкрити файл…» перенесе на інший пристрій.',
  none: 'Поки нічого не збережено.',
  show: 'Показати',
  groups: {
    all: 'Усе',
    drafts: 'Чернетки й програми',
    links: 'Посилання й віджети',
    holes: 'Лунки',
    earlier: 'Попередні версії',
  },
  more: (left) => `Показати ще (лишилося ${figure(left)})`,

  draft: 'чернетка',
  programs: 'програми для гольфу',
  link: 'за посиланням',
  challenge: 'виклик за посиланням',
  widget: (name) => `у віджеті «${name}»`,
  day: (date) => `раунд ${date}`,
  practice: (level) => `тренування, рівень ${level}`,
  lesson: (number) => `урок ${number}`,
  search: 'знайдено довшим пошуком',
  earlier: 'попередня версія',
  unreadable: { damaged: 'Запис пошкоджено.', newer: 'Запис зробив новіший Fairway.' },
  result: (strokes, par) => `Закінчено за ${figure(strokes)}, пар ${figure(par)}`,
  begun: (moves) => `Розпочато, ходів: ${figure(moves)}`,
  size: (characters) => `${figure(Math.ceil(characters / 1000))} кБ`,

  open: 'Відкрити',
  view: 'Переглянути',
  text: 'Текст запису',
  bringBack: 'Повернути',
  broughtBack: 'Повернуто. Робота, що була на цьому місці, стала попередньою версією.',
  delete: 'Видалити',
  askDelete: 'Повернути це буде неможливо.',
  yesDelete: 'Так, видалити',

  replaced: 'Вашу роботу замінено.',
  replacedAndKept: 'Вашу роботу замінено. Вона є в меню «Ще», у «Моя робота».',
  notSaving: 'не зберігається',
  failures: {
    full: 'Сховище заповнене, тож браузер не зберігає вашу роботу.',
    blocked: 'Сховище тут заблоковане, тож браузер не зберігає вашу роботу.',
  },
  remedies: {
    full: 'Видаліть щось, щоб звільнити місце, або збережіть усе у файл.',
    blocked: 'Збережіть її у файл, перш ніж піти.',
  },
  unreadableRecord: {
    damaged: 'Збережену тут роботу пошкоджено, тож її не показано. Вона лишається як є.',
    newer: 'Збережену тут роботу записав новіший Fairway, тож її не показано. Вона лишається як є.',
  },

  refusals: {
    damaged: 'Його пошкоджено або обрізано, тож нічого не змінено.',
    newer: 'Його записав новіший Fairway, тож нічого не змінено. Перезавантажте сторінку, щоб оновити її.',
    full: 'У сховищі для нього немає місця, тож нічого не змінено.',
    blocked: 'Сховище тут заблоковане, тож нічого не змінено.',
  },
  tooLarge: (megabytes) => `Він більший за ${megabytes} МБ, тож нічого не змінено.`,
  merged({ added, same, differing }) {
    const sentences = [
      added + differing > 0 ? `Додано записів: ${figure(added + differing)}.` : 'Нічого нового немає.',
      differing > 0 &&
        `З них відрізнялися від ваших: ${figure(differing)}; показано кращу чи новішу версію, а збережено обидві.`,
      same > 0 && `Уже були тут: ${figure(same)}.`,
    ];
    return sentences.filter(Boolean).join(' ');
  },
};
