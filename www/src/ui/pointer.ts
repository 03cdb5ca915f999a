/** Whether to say "tap" or "click". */
export function isTouchScreen(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}
