export { ROUND } from '../game/holes';
export { codeOfHole } from './course';
export { english, type RoundWords } from './english';
export { RoundScreen } from './screen';
