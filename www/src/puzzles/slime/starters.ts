import type { Starters } from '../../screens/puzzle/golf';

export const starters: Starters = {
  javascript: `(food, n) => {
  const far = ([x, y], [a, b]) => Math.max(Math.abs(a - x), Math.abs(b - y));
  const isFood = cell => food.some(oat => far(oat, cell) == 0);
  // Grow towards each food in turn, until n are eaten.
  let mould = [];
  for (const oat of food)
    while (n > 0 && !mould.some(cell => far(cell, oat) == 0)) {
      const [x, y] = mould.reduce((a, b) => far(a, oat) < far(b, oat) ? a : b, mould[0] ?? oat);
      mould.push([x + Math.sign(oat[0] - x), y + Math.sign(oat[1] - y)]);
      if (isFood(mould.at(-1))) n--;
    }
  for (const cell of mould) cell.near = mould.filter(other => far(cell, other) == 1);
  // Take out spare cells, until there are none.
  for (let size; size != mould.length; ) {
    size = mould.length;
    for (const spare of mould.filter(cell => !isFood(cell))) {
      const rest = new Set(mould), reached = [mould.find(isFood)];
      rest.delete(spare);
      for (const cell of reached) if (rest.delete(cell)) reached.push(...cell.near);
      if (rest.size == 0) mould = mould.filter(cell => cell != spare);
    }
  }
  return mould;
}`,
  python: `def grow(food, n):
  far = lambda p, q: max(abs(p[0] - q[0]), abs(p[1] - q[1]))
  # Grow towards each food in turn, until n are eaten.
  mould = set()
  for a, b in food:
    while (a, b) not in mould and len(mould & set(food)) < n:
      x, y = min(mould or food, key=lambda cell: far(cell, (a, b)))
      mould.add((x + (a > x) - (a < x), y + (b > y) - (b < y)))
  near = {(x, y): mould & {(x + i % 3 - 1, y + i // 3 - 1) for i in range(9)} for x, y in mould}
  # Take out spare cells, until there are none.
  size = None
  while size != len(mould):
    size = len(mould)
    for spare in mould - set(food):
      rest, reached = mould - {spare}, [food[0]]
      for cell in reached:
        reached += near[cell] & rest
        rest -= near[cell]
      if not rest: mould.remove(spare)
  return mould`,
  ruby: `->(food, n) {
  far = ->((x, y), (a, b)) { [(a - x).abs, (b - y).abs].max }
  # Grow towards each food in turn, until n are eaten.
  mould = []
  food.each do |oat|
    until mould.include?(oat) || (mould & food).size == n
      x, y = mould.min_by { |cell| far[cell, oat] } || oat
      mould << [x + (oat[0] <=> x), y + (oat[1] <=> y)]
    end
  end
  index = mould.each_with_index.to_h
  near = mould.map { |x, y| [x - 1, x, x + 1].product([y - 1, y, y + 1]).filter_map(&index) }
  # Take out spare cells, until there are none.
  kept = index.values
  while spare = kept.reverse.find { |at|
    reached, seen = [0], []
    reached.each { |cell| near[cell].each { |to| seen[to] ||= reached << to if to != at } }
    !food.include?(mould[at]) && reached.size == kept.size
  }
    kept.delete(spare)
    near.each { |list| list.delete(spare) }
  end
  mould.values_at(*kept)
}`,
};
