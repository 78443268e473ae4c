import { useState } from 'react';

/** State that lasts through a reload of this tab, where the browser allows storage. */
export function useStored<TValue extends boolean | number>(name: string, initial: TValue) {
  type Widened = TValue extends boolean ? boolean : number;
  const key = `webmcp-devtools-${name}`;
  const [value, setValue] = useState<Widened>(() => {
    try {
      return JSON.parse(sessionStorage.getItem(key) ?? String(initial));
    } catch {
      return initial;
    }
  });
  function store(next: Widened) {
    setValue(next);
    try {
      sessionStorage.setItem(key, String(next));
    } catch {
      // It then lasts until the reload.
    }
  }
  return [value, store] as const;
}
