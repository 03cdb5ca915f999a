import type { Starters } from '../../screens/puzzle/golf';

export const starters: Starters = {
  javascript: `calls => {
  const columns = [];
  for (let letter = 0; letter < 5; letter++) {
    const own = calls.filter(call => Math.floor((call - 1) / 15) == letter);
    // Each letter's first call goes in the middle row.
    const [a, b, c, d, e] = own;
    columns.push(letter == 2 ? [a, b, 0, c, d] : [b, c, a, d, e]);
  }
  return columns;
}`,
  python: `def card(calls):
  columns = []
  for letter in range(5):
    own = [call for call in calls if (call - 1) // 15 == letter]
    # Each letter's first call goes in the middle row.
    a, b, c, d, e = own[:5]
    columns.append([a, b, 0, c, d] if letter == 2 else [b, c, a, d, e])
  return columns`,
  ruby: `->(calls) {
  (0..4).map do |letter|
    own = calls.select { |call| (call - 1) / 15 == letter }
    # Each letter's first call goes in the middle row.
    a, b, c, d, e = own
    letter == 2 ? [a, b, 0, c, d] : [b, c, a, d, e]
  end
}`,
};
