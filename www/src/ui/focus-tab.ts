/** Puts the focus on one of the page's tabs, or on their panel where a small screen hides them. */
export function focusTab(name: string): void {
  const tab = document.getElementById(`tab-${name}`);
  (tab?.offsetParent ? tab : document.getElementById('puzzle'))?.focus({ preventScroll: true });
}
