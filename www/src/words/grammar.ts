// Numbers, plurals and lists, by the browser's own rules for a language.

export interface Grammar {
  /** A number in digits, grouped as the language groups them. */
  figure(number: number): string;
  /** The form that goes with a number: for one, for a few (2 to 4 in Ukrainian), and for many. */
  form(number: number, one: string, few?: string, many?: string): string;
  /** The number with that form. */
  count(number: number, one: string, few?: string, many?: string): string;
  list(items: string[]): string;
  /** A chance, which is never rounded into a certainty. */
  percent(share: number): string;
}

export function grammarOf(locale: string): Grammar {
  const numbers = new Intl.NumberFormat(locale);
  const plurals = new Intl.PluralRules(locale);
  const percents = new Intl.NumberFormat(locale, { style: 'percent', maximumFractionDigits: 2 });
  const form: Grammar['form'] = (number, one, few = `${one}s`, many = few) => {
    const category = plurals.select(number);
    if (category === 'one') return one;
    return category === 'few' ? few : many;
  };
  return {
    figure: (number) => numbers.format(number),
    form,
    count: (number, ...forms) => `${numbers.format(number)} ${form(number, ...forms)}`,
    list: (items) => new Intl.ListFormat(locale).format(items),
    percent(share) {
      const shown = share === 0 ? 0 : Math.min(Math.max(share, 0.0001), 0.9999);
      const text = percents.format(shown);
      if (share > shown) return `> ${text}`;
      return share < shown ? `< ${text}` : text;
    },
  };
}

const LONGEST_NAME = 32;

/** Someone's name for a file or the like, cut so that the sentence around it stays in view. */
export function shortened(name: string): string {
  const characters = [...name];
  return characters.length > LONGEST_NAME ? `${characters.slice(0, LONGEST_NAME - 1).join('')}…` : name;
}
