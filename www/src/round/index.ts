export { codeOfHole, ROUND } from './course';
export { english, type RoundWords } from './english';
export { RoundScreen } from './screen';
