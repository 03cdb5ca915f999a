import type { Starters } from '../../screens/puzzle/golf';

export const starters: Starters = {
  javascript: `(keys, house) => {
  const keyboard = ['1234567890', 'qwertyuiop', 'asdfghjkl', 'zxcvbnm'];
  const tiles = [...house.join('')];
  const knobs = [...tiles.keys()].filter(at => tiles[at] != ' ');
  for (const key of keys) {
    const row = keyboard.findIndex(line => line.includes(key));
    const column = row + 2 * keyboard[row].indexOf(key);
    const far = at => Math.abs(Math.floor(at / 20) - row) + Math.abs(at % 20 - column);
    knobs.sort((a, b) => far(a) - far(b));
    tiles[knobs[0]] = 'F';
  }
  return tiles.join('').match(/.{20}/g);
}`,
  python: `def burn(keys, house):
  keyboard = ['1234567890', 'qwertyuiop', 'asdfghjkl', 'zxcvbnm']
  tiles = [list(row) for row in house]
  knobs = [(y, x) for y in range(4) for x in range(20) if house[y][x] != ' ']
  for key in keys:
    row = next(y for y in range(4) if key in keyboard[y])
    column = row + 2 * keyboard[row].index(key)
    y, x = min(knobs, key=lambda knob: abs(knob[0] - row) + abs(knob[1] - column))
    tiles[y][x] = 'F'
  return [''.join(row) for row in tiles]`,
  ruby: `->(keys, house) {
  keyboard = %w[1234567890 qwertyuiop asdfghjkl zxcvbnm]
  knobs = [*0..3].product([*0..19]).select { |y, x| house[y][x] != ' ' }
  keys.each_char do |key|
    row = keyboard.index { |line| line.include?(key) }
    column = row + 2 * keyboard[row].index(key)
    y, x = knobs.min_by { |y, x| (y - row).abs + (x - column).abs }
    house[y][x] = 'F'
  end
  house
}`,
};
