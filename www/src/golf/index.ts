// The entry of dist/golf.js, which the page loads when the Golf screen is first opened.

export type { LinkedProgram } from './screen/host';
export { GolfScreen } from './screen/screen';
