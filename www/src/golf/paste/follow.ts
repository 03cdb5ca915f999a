// Cuts a text with no regular layout by following its right answers: the judge tells where each one ends.
//
// Places here count only the filled units. What stands between two right answers goes to the cases between them.

import type { Grade, Judge } from './judge';
import type { Piece, Printout } from './lines';

interface Cut {
  from: number;
  to: number;
  piece: Piece;
  grade: Grade;
}

export interface Followed {
  /** One for each case, if `found` is their number. */
  pieces: Piece[];
  found: number;
  /** How many answers, other than empty ones, were right. */
  right: number;
}

/** The search for the next right answer passes over at most this many cases. */
const MOST_WRONG_IN_A_ROW = 8;
/** An answer that is still unreadable after this many lines more is given up. A card may have 25. */
const MOST_UNREADABLE_LINES = 26;
/** The thin networks among the cases have nearly this many rows, however short the other answers are. */
const TALLEST_ANSWER = 300;
/** The checks allowed for any text, and then for each right answer, so that junk is given up early. */
const FIRST_WORK = 2500;
const WORK_PER_RIGHT_ANSWER = 150;

export class Follower {
  readonly #printout: Printout;
  readonly #judge: Judge;
  readonly #end: number;
  /** The most blank rows that an answer can open with. */
  readonly #blankRows: number;
  /** The mean number of filled units in an answer. */
  readonly #mean: number;
  readonly #cuts: Cut[] = [];
  #workLimit: number;
  /** The cases that have no text, and the answers that have no case. */
  #absent = 0;
  #extra = 0;

  constructor(printout: Printout, judge: Judge) {
    this.#printout = printout;
    this.#judge = judge;
    this.#end = printout.filled.length;
    this.#blankRows = judge.height() - 1;
    this.#mean = this.#end / judge.count;
    this.#workLimit = judge.work + FIRST_WORK;
  }

  follow(): Followed {
    const [cuts, { count }] = [this.#cuts, this.#judge];
    while (cuts.length < count && this.#at < this.#end) {
      const own = this.#rightCut(cuts.length, this.#at) ?? this.#emptyCut(cuts.length, this.#at);
      const [index, next] = own.grade.distance === 0 ? [cuts.length, own] : this.#nextRight();
      if (!this.#hasWorkLeft) return { pieces: [], found: 0, right: this.#countRight() };
      this.#fill(index, next);
    }
    if (this.#at < this.#end) this.#fill(count, undefined);
    const printed = cuts.length;
    while (this.#judge.isRight(cuts.length, '')) cuts.push(this.#emptyCut(cuts.length, this.#end));
    const found = (cuts.length === count ? count : printed) - this.#absent + this.#extra;
    const isWhole = this.#absent + this.#extra === 0;
    const pieces = cuts.map(({ piece }) => piece);
    return { pieces, found: found === count && !isWhole ? 0 : found, right: this.#countRight() };
  }

  #countRight(): number {
    return this.#cuts.filter(({ from, to, grade }) => to > from && grade.distance === 0).length;
  }

  get #at(): number {
    return this.#cuts.at(-1)?.to ?? 0;
  }

  get #hasWorkLeft(): boolean {
    return this.#judge.work < this.#workLimit;
  }

  /** Whether answers are lists of lines, of any length. Then nothing shows that one is missing, or is two. */
  #isFreeForm(index: number): boolean {
    const isCounted = [index - 1, index, index + 1].some((near) => this.#judge.grade(near, '').size === 'short');
    return isCounted && this.#mean > 1.5;
  }

  #emptyCut(index: number, at: number): Cut {
    const unit = this.#printout.unitOf(at) - this.#printout.blanksAbove(at);
    return { from: at, to: at, piece: this.#printout.piece(unit, unit), grade: this.#judge.grade(index, '') };
  }

  /** These units, under as many of the blank lines above them as suits the case best. */
  #cut(index: number, from: number, to: number): Cut {
    const printout = this.#printout;
    const [first, end] = [printout.unitOf(from), printout.unitOf(to - 1) + 1];
    const under = (blanks: number): Cut => {
      const { text, line } = printout.piece(first - blanks, end);
      const piece = { text: '\n'.repeat(Math.max(0, blanks - first)) + text, line };
      return { from, to, piece, grade: this.#judge.grade(index, piece.text) };
    };
    let best = under(0);
    // The blank rows of the very first answer may have been stripped.
    const most = Math.min(from === 0 ? Infinity : printout.blanksAbove(from), this.#blankRows + 1 - (end - first));
    for (let blanks = 1; blanks <= most && best.grade.distance > 0 && best.grade.distance < Infinity; blanks++) {
      const cut = under(blanks);
      if (cut.grade.distance < best.grade.distance) best = cut;
    }
    return best;
  }

  /** The units from `from` on that come nearest to a right answer. Of several as near, the most. */
  #nearestCut(index: number, from: number, limit: number): Cut {
    let best = this.#cut(index, from, from + 1);
    let readable = from;
    for (let to = this.#lastShort(index, from, limit); to <= limit && this.#hasWorkLeft; to++) {
      const cut = this.#cut(index, from, to);
      const { distance, size } = cut.grade;
      if (distance < Infinity) readable = to;
      if (distance < Infinity && distance <= best.grade.distance) best = cut;
      else if (best.grade.distance === 0) break;
      if (size === 'long' || to - readable > MOST_UNREADABLE_LINES) break;
    }
    return best;
  }

  /** Passes, by doubling and halving, the ends at which the answer still holds too little. The last may be its own. */
  #lastShort(index: number, from: number, limit: number): number {
    const isShort = (to: number): boolean => this.#cut(index, from, to).grade.size === 'short';
    let [low, high] = [from, from + 1];
    while (high < limit && isShort(high)) [low, high] = [high, Math.min(limit, 2 * high - from)];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (isShort(middle)) low = middle;
      else high = middle;
    }
    return Math.max(low, from + 1);
  }

  /** No answer is looked for that is much longer than the mean. */
  get #longest(): number {
    return Math.max(TALLEST_ANSWER, Math.ceil(30 * this.#mean));
  }

  #rightCut(index: number, from: number): Cut | undefined {
    const cut = this.#nearestCut(index, from, Math.min(this.#end, from + this.#longest));
    return cut.grade.distance === 0 ? cut : undefined;
  }

  /** The same right answer without its first unit, if it is still right. */
  #below(index: number, { from, to }: Cut): Cut | undefined {
    const cut = from + 1 < to ? this.#cut(index, from + 1, to) : undefined;
    return cut?.grade.distance === 0 ? cut : undefined;
  }

  /** The nearest right answer further on, with its case; or else the end of the cases. */
  #nextRight(): [index: number, cut: Cut | undefined] {
    const [first, at, judge] = [this.#cuts.length, this.#at, this.#judge];
    // The likeliest first: the wrong answers end where each comes nearest to a right one.
    const guesses = [at];
    let doubtful: { index: number; cut: Cut; reach: number; held: number } | undefined;
    for (let reach = 1; reach <= this.#longest * MOST_WRONG_IN_A_ROW && this.#hasWorkLeft; reach *= 2) {
      const last = guesses.at(-1) ?? at;
      if (last < this.#end && guesses.length <= MOST_WRONG_IN_A_ROW) {
        guesses.push(this.#nearestCut(first + guesses.length - 1, last, Math.min(this.#end, last + this.#longest)).to);
      }
      for (const [passed, guess] of guesses.slice(0, judge.count - first).entries()) {
        if (passed > 0 && judge.isRight(first + passed, '')) continue;
        const highest = Math.min(this.#end - 1, guess + reach);
        for (let from = Math.max(at, guess - reach); from <= highest && this.#hasWorkLeft; from++) {
          const index = first + passed;
          const whole = this.#rightCut(index, from);
          if (!whole) continue;
          // A reader skips a line of prose as a title, but here it is all that a case has printed.
          const cut = (passed > 0 && from === at && this.#below(index, whole)) || whole;
          const held = this.#heldUntil(index, cut);
          if (held === Infinity) return [index, cut];
          if (!doubtful || held > doubtful.held) doubtful = { index, cut, reach, held };
        }
      }
      // A guess may be far too late, so all that stands before a doubtful answer is searched.
      if (at + reach >= this.#end || (doubtful && reach > Math.max(doubtful.reach, doubtful.cut.from - at))) break;
    }
    return [doubtful?.index ?? judge.count, doubtful?.cut];
  }

  /**
   * The case at which the right answers from this one on break off, or infinity if they hold. Among cases that share
   * their food, several in a row may be right by chance, so only a right answer to an unlike case settles it.
   */
  #heldUntil(index: number, { to }: Cut): number {
    for (let next = index + 1; to < this.#end; next++) {
      const cut = this.#rightCut(next, to);
      if (!this.#judge.isRight(next, '')) {
        if (!cut) return next;
        if (!this.#judge.areAlike(index, next)) break;
      }
      to = cut?.to ?? to;
    }
    return Infinity;
  }

  /** Shares out the units before `next` among the cases before `index`, and then adds `next`. */
  #fill(index: number, next: Cut | undefined): void {
    const [cuts, until] = [this.#cuts, next?.from ?? this.#end];
    // The search may have passed a right answer, which is easier to find from its end.
    for (let from = until - 1; next && index > cuts.length + 1 && from > this.#at && this.#hasWorkLeft; from--) {
      const cut = this.#cut(index - 1, from, until);
      if (cut.grade.distance > 0) continue;
      this.#fill(index - 1, cut);
      break;
    }
    let lastWrong = index - 1;
    while (lastWrong >= cuts.length && this.#judge.isRight(lastWrong, '')) lastWrong--;
    while (cuts.length < index && (next || this.#at < until)) {
      const [own, at] = [cuts.length, this.#at];
      if (at === until || this.#judge.isRight(own, '')) {
        cuts.push(this.#emptyCut(own, at));
        if (!this.#judge.isRight(own, '') && !this.#isFreeForm(own)) this.#absent++;
      } else {
        const limit = next ? Math.max(at + 1, until - (lastWrong - own)) : until;
        cuts.push(own === lastWrong ? this.#cut(own, at, until) : this.#nearestCut(own, at, limit));
      }
    }
    const added = this.#at < until ? this.#placeLeftover(until, next) : next;
    if (!added) return;
    cuts.push(added);
    if (added.grade.distance > 0 || added.to === added.from) return;
    this.#workLimit += WORK_PER_RIGHT_ANSWER;
  }

  /** Lines between two right answers make one of them wrong, unless there are enough for answers of their own. */
  #placeLeftover(until: number, next: Cut | undefined): Cut | undefined {
    const [cuts, at, printout] = [this.#cuts, this.#at, this.#printout];
    const [index, previous] = [cuts.length, cuts.at(-1)];
    const lines = printout.unitOf(until) - printout.unitOf(at - 1) - 1;
    // A house may have few filled rows, so the blank ones around it count too.
    const isWhole =
      this.#blankRows > 0 &&
      lines > this.#blankRows &&
      at > 0 &&
      printout.blanksAbove(at) + printout.blanksAbove(until) > 0;
    const answers = Math.max(Number(isWhole), Math.floor((until - at) / (at > 0 ? at / index : this.#mean) + 0.3));
    if (answers > (this.#isFreeForm(index) ? 2 : 0)) {
      this.#extra += answers;
      return next;
    }
    const above = previous && this.#cut(index - 1, previous.from, until);
    const below = next && this.#cut(index, at, next.to);
    const gaps = printout.blanksAbove(at) - printout.blanksAbove(until);
    if (!above || (below && (gaps ? gaps > 0 : below.grade.distance < above.grade.distance))) return below;
    cuts[index - 1] = above;
    return next;
  }
}
