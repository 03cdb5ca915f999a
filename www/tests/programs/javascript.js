const { raw } = String;

const CARD = '[0,1,2,3,4].map(i=>([a,b,d,e,g]=c.filter(n=>~-n/15>>0==i),i-2?[b,d,a,e,g]:[a,b,0,d,e]))';
/** Burns the nearest knob of the matrix `h` for the key `c`. */
const BURN =
  '(o="1234567890qwertyuiopasdfghjkl_zxcvbnm".search(c),y=o/10|0,n=99,h.map((r,Y)=>r.map((v,X)=>v>" "&&(d=Math.abs(Y-y)+Math.abs(X-o%10*2-y))<n&&(n=d,p=r,q=X))),p[q]="F")';
/** Grows `m` from the food `f` until it holds `n`. */
const GROW =
  'D=([x,y],[a,b])=>Math.max(a-x,x-a,b-y,y-b);F=c=>f.some(o=>!D(o,c));m=[];for(o of f)for(;n&&m.every(c=>D(c,o));n-=F(m.at(-1)))[x,y]=m.reduce((a,b)=>D(a,o)<D(b,o)?a:b,m[0]||o),m.push([x+Math.sign(o[0]-x),y+Math.sign(o[1]-y)])';
const PRUNE =
  'for(c of m)c.N=m.filter(d=>D(c,d)==1);for(z=0;z-m.length;){z=m.length;for(s of m)if(!F(s)){R=new Set(m);R.delete(s);for(c of Q=[m[0]])R.delete(c)&&Q.push(...c.N);R.size||(m=m.filter(c=>c!=s))}}';

export const javascript = [
  {
    name: 'a prototype alias is deleted',
    before: `Array.prototype.F=[].filter\nc=>${CARD.replace('filter', 'F')}`,
    code: `c=>${CARD.replace('filter', 'F')}`,
    unnamed: true,
    right: false,
  },
  {
    name: 'an earlier version broke a built-in',
    before: `Array.prototype.filter=[].map\nc=>${CARD}`,
    code: `c=>${CARD}`,
    unnamed: true,
    right: true,
  },
  {
    name: 'a global list is never emptied',
    code: `r=[]\nc=>(r.push(...${CARD}),r)`,
    unnamed: true,
    right: false,
    says: 'The function cannot be called again',
  },
  {
    name: 'a global is reset only at the end of a call',
    code: `c=>(r=r.concat(${CARD}),s=r,r=[],s)`,
    unnamed: true,
    right: false,
  },
  {
    name: 'a global is set by a branch that the first case takes',
    kind: 'slime',
    shape: 'food-n',
    code: `(f,n)=>{if(!n|!f[3])w=1;w;${GROW};${PRUNE};return m}`,
    unnamed: true,
    right: false,
    says: 'right on this case after other calls, but not when first called',
  },
  {
    name: 'a counter in a default parameter',
    code: 'f=(c,i=0,[a,b,d,e,g]=c.filter(n=>~-n/15>>0==i))=>a?[i-2?[b,d,a,e,g]:[a,b,0,d,e],...f(c,i+1)]:[]',
    right: true,
    says: 'calls f(calls) for each case',
  },
  { name: 'a bound function', code: `const h=(_,c)=>${CARD},f=h.bind(0,0)`, right: true },
  {
    name: 'a generator',
    code: `function*f(c){yield*${CARD}}`,
    native: '[...f(calls)]',
    right: true,
  },
  {
    name: 'prints until the stack is full',
    answer: 'printed',
    code: 'f=(c,i=0,[a,b,d,e,g]=c.filter(n=>i<5&~-n/15>>0==i))=>f(a?c:[],i+1,a&&console.log(...i-2?[b,d,a,e,g]:[a,b,0,d,e]))',
    right: true,
    says: 'ends in an error after printing its answer',
  },
  {
    name: 'prints and throws, where the answer is to be returned',
    code: `c=>console.log(${CARD}+'').x`,
    unnamed: true,
    right: false,
  },
  {
    name: 'spread arguments',
    code: `(...c)=>${CARD}`,
    unnamed: true,
    call: 'golfed(...calls)',
    native: 'f(...calls)',
    right: true,
  },
  {
    name: 'the house is changed in place',
    kind: 'doorknob',
    shape: 'matrix-keys',
    answer: 'argument',
    code: `(h,k)=>[...k].map(c=>${BURN})`,
    unnamed: true,
    right: true,
  },
  {
    name: 'only a copy of the house is changed',
    kind: 'doorknob',
    shape: 'keys-rows',
    answer: 'argument',
    code: `k=>H=>[...k].map(c=>${BURN},h=H.map(r=>[...r]))`,
    unnamed: true,
    native: 'f(keys)(house)',
    right: false,
  },
  {
    name: 'readline and print',
    kind: 'doorknob',
    shape: 'stdin-lines',
    code: `k=readline();for(h=[];l=readline();)h.push([...l]);for(c of k)${BURN};for(r of h)print(r.join\`\`)`,
    right: true,
  },
  {
    name: 'alert joins the rows with commas',
    kind: 'doorknob',
    shape: 'stdin-lines',
    code: `k=prompt();h=[...'1234'].map(_=>[...prompt()]);for(c of k)${BURN};alert(h.map(r=>r.join\`\`))`,
    right: false,
  },
  {
    name: 'a full program that counts on a clean start',
    shape: 'stdin-json',
    code: raw`c=JSON.parse(require('fs').readFileSync(0)).calls;[].u||console.log('%j',${CARD});Array.prototype.u=1;process.exit()`,
    right: true,
  },
  {
    name: 'a script with a shebang',
    shape: 'stdin-json',
    code: `#!/usr/bin/env node\nc=JSON.parse(readline()).calls;console.log(${CARD})`,
    right: true,
  },
  {
    name: 'a network is not pruned',
    kind: 'slime',
    shape: 'stdin-json',
    code: `({food:f,n}=JSON.parse(prompt()));${GROW};alert(m.join\`\n\`)`,
    right: false,
  },
];
