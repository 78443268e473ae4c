import type { KeyboardEvent } from 'react';

/** Arrow keys, Home and End choose among the children of a list that is one tab stop. */
export function moveFocus(event: KeyboardEvent, back: string, forward: string): void {
  const items = [...event.currentTarget.children] as HTMLElement[];
  const at = items.indexOf(event.target as HTMLElement);
  const to = { [back]: at - 1, [forward]: at + 1, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  const item = items.at(to % items.length);
  item?.focus();
  item?.click();
}
