export type { CreateEditor } from './screen/editor';
export { english, type GolfWords } from './screen/english';
export type { LinkedProgram } from './screen/host';
export { GolfScreen } from './screen/screen';
