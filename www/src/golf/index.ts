export type { GolfParts } from './parts';
export type { GolfWords } from './screen/english';
export type { LinkedProgram } from './screen/host';
export { GolfScreen } from './screen/screen';
