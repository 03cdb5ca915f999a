const CARD = '(0..4).map{|i|a,b,d,e,g=c.select{~-_1/15==i};i==2?[a,b,0,d,e]:[b,d,a,e,g]}';
/** Burns the nearest knob of the rows `h` for each key of `k`. */
const BURN =
  'k.chars{|c|o="1234567890qwertyuiopasdfghjkl_zxcvbnm".index c;y=o/10;i=(0..79).min_by{h[_1/20][_1%20]>?!?(_1/20-y).abs+(_1%20-o%10*2-y).abs: 99};h[i/20][i%20]=?F}';

export const ruby = [
  {
    name: 'a require is deleted',
    before: `require'prime'\n->c{2.prime?&&${CARD}}`,
    code: `->c{2.prime?&&${CARD}}`,
    unnamed: true,
    right: false,
  },
  {
    name: 'an earlier version set the output separators',
    before: `$,=?x;$\\=?y\n->c{${CARD}}`,
    code: `->c{print ${CARD}.map{[*_1," "].zip([" "]*5)}.join}`,
    unnamed: true,
    right: true,
  },
  { name: 'StringIO is never required', code: `->c{StringIO&&${CARD}}`, unnamed: true, right: false },
  { name: 'Set needs no require', code: `->c{c=c.to_set;${CARD}}`, unnamed: true, right: true },
  {
    name: 'csv and English',
    code: `require'csv';require'English'\n->c{${CARD}.map(&:to_csv)*""}`,
    unnamed: true,
    right: true,
  },
  {
    name: 'the arguments list is used as a stack',
    code: `->c{${CARD}.map{$*<<_1};$*}`,
    unnamed: true,
    right: false,
    says: 'The function cannot be called again',
  },
  {
    name: 'the line number is used as a counter',
    code: '->c{(0..4).map{a,b,d,e,g=c.select{|n|~-n/15==$.};($.+=1)==3?[a,b,0,d,e]:[b,d,a,e,g]}}',
    unnamed: true,
    right: false,
  },
  {
    name: 'a helper in a global, and then a method',
    code: '$g=g=->c,l{a,b,d,e,h=c.select{~-_1/15==l};l==2?[a,b,0,d,e]:[b,d,a,e,h]}\ndef f(c)=(0..4).map{$g[c,_1]}',
    native: 'f(calls)',
    right: true,
    says: 'calls f(calls) for each case',
  },
  {
    name: 'prints, and returns an enumerator with no end',
    code: `->c{p ${CARD};1.step}`,
    unnamed: true,
    native: 'f[calls]&&nil',
    right: true,
  },
  {
    name: 'a splat',
    code: `->*c{${CARD}}`,
    unnamed: true,
    call: 'golfed[*calls]',
    native: 'f[*calls]',
    right: true,
  },
  {
    name: 'curried, and the house is changed in place',
    kind: 'doorknob',
    shape: 'rows-keys',
    answer: 'argument',
    code: `->h{->k{${BURN}}}`,
    unnamed: true,
    native: 'f[house][keys]',
    right: true,
  },
  {
    name: 'gets and $<',
    kind: 'doorknob',
    shape: 'stdin-lines',
    code: `k=gets.chop\nh=*$<\n${BURN}\nputs h`,
    right: true,
  },
  {
    name: 'a full program that counts on a clean start',
    shape: 'stdin-lines',
    code: `$*<<gets\nc=$*.join.scan(/\\d+/).map &:to_i\nat_exit{p ${CARD}if$.<2&&!$*[1]}`,
    right: true,
  },
  {
    name: 'prints each column until it fails',
    shape: 'stdin-json',
    code: 'c=eval(gets)[:calls]\n0.step{|i|a,b,d,e,g=c.select{~-_1/15==i};puts (i==2?[a,b,0,d,e]:[b,d,+a,e,g])*" "}',
    right: true,
    says: 'ends in an error after printing its answer',
  },
  {
    name: 'reads with dd',
    shape: 'stdin-lines',
    code: `c=\`dd\`.scan(/\\d+/).map &:to_i\np ${CARD}`,
    right: true,
  },
  {
    name: 'a full program leans on json',
    shape: 'stdin-json',
    code: `c=JSON.parse(gets)["calls"]\np ${CARD}`,
    right: false,
  },
  {
    name: 'food with nothing between',
    kind: 'slime',
    shape: 'stdin-lines',
    code: 'p eval(gets.tr"()","[]")[0,gets.to_i]',
    right: false,
  },
];
