const CARD = '[[b,d,a,e,g]if i-2else[a,b,0,d,e]for i in range(5)for a,b,d,e,g,*_ in[[n for n in c if~-n//15==i]]]';
/** Burns the nearest knob of the matrix `h` for each key of `k`. */
const BURN =
  'for c in k:Y,X=divmod("1234567890qwertyuiopasdfghjkl_zxcvbnm".find(c),10);_,y,x=min((abs(i//20-Y)+abs(i%20-2*X-Y),i//20,i%20)for i in range(80)if" "<h[i//20][i%20]);h[y][x]="F"';

export const python = [
  {
    name: 'a change to a module is deleted',
    before: `import math;math.R=range\nlambda c:${CARD.replace('range', 'math.R')}`,
    code: `import math\nlambda c:${CARD.replace('range', 'math.R')}`,
    unnamed: true,
    right: false,
  },
  {
    name: 'an earlier version lowered the recursion limit',
    before: `import sys;sys.setrecursionlimit(60)\nlambda c:${CARD}`,
    code: `g=lambda n:n and g(n-1)\nlambda c:g(900)or${CARD}`,
    unnamed: true,
    right: true,
  },
  {
    name: 'a module that was never imported',
    code: `import sys\nlambda c:sys.modules['json'].dumps(${CARD})`,
    unnamed: true,
    right: false,
  },
  {
    name: 'an iterator is used up',
    code: `R=iter(range(5))\nlambda c:${CARD.replace('range(5)', 'R ')}`,
    unnamed: true,
    right: false,
    says: 'The function cannot be called again',
  },
  {
    name: 'partial',
    code: `from functools import*\npartial(lambda R,c:${CARD.replace('range', 'R')},range)`,
    unnamed: true,
    right: true,
  },
  {
    name: 'imports and aliases after the function',
    code: `f=lambda c:${CARD.replace('range', 'R')}\nfrom random import*\nR=range`,
    right: true,
    says: 'calls f(calls) for each case',
  },
  {
    name: 'prints, and returns the stream',
    code: `import sys\nlambda c:print(${CARD})or sys.stdout`,
    unnamed: true,
    native: 'f(calls) and None',
    right: true,
  },
  {
    name: 'prints, and returns an iterator with no end',
    code: `lambda c:print(${CARD})or iter(int,1)`,
    unnamed: true,
    native: 'f(calls) and None',
    right: true,
  },
  {
    name: 'the house is changed in place, with a tab',
    kind: 'doorknob',
    shape: 'keys-matrix',
    answer: 'argument',
    code: `def f(k,h):\n\t${BURN}`,
    right: true,
  },
  {
    name: 'open(0) with a star',
    kind: 'doorknob',
    shape: 'stdin-lines',
    code: `k,*h=[[*l[:-1]]for l in open(0)]\n${BURN}\nfor r in h:print(*r,sep='')`,
    right: true,
  },
  {
    name: 'the line end is taken for a key',
    kind: 'doorknob',
    shape: 'stdin-lines',
    code: `k,*h=map(list,open(0))\n${BURN}\nfor r in h:print(*r,sep='',end='')`,
    right: false,
  },
  {
    name: 'input prints the answer, and then fails',
    shape: 'stdin-json',
    code: `c=eval(input())['calls']\ninput(${CARD})`,
    right: true,
    says: 'ends in an error after printing its answer',
  },
  {
    name: 'a full program that counts on a clean start',
    shape: 'stdin-lines',
    code: `import re,sys\nc=[*map(int,re.findall(r'\\d+',sys.stdin.read()))]\nif __name__=='__main__':o=open(1,'w');o.write(str(${CARD}))\nre.findall=0`,
    right: true,
  },
  {
    name: 'the answer goes to standard error',
    shape: 'stdin-json',
    code: `c=eval(input())['calls']\nexit(${CARD})`,
    right: false,
  },
  {
    name: 'packed into two characters for one',
    shape: 'stdin-json',
    code: `exec(bytes('${Buffer.from(`c=eval(input())['calls'];print(${CARD})`.padEnd(140)).toString('utf16le')}','u16')[2:])`,
    right: true,
  },
  {
    name: 'a straight line through the food',
    kind: 'slime',
    shape: 'n-food',
    code: 'lambda n,f:{x+y*1j for x,y in sorted(f)[:n]}',
    unnamed: true,
    native: '[(z.real,z.imag)for z in f(n,food)]',
    right: false,
  },
];
