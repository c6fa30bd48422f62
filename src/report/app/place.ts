/** The view and its selection live in the URL's fragment, so that a link shows what its sender saw. */
import { useEffect, useState } from 'preact/hooks';
import type { Key } from '../../model/keys.js';

export type Place = Record<string, string | undefined>;

function current(): Place {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

export function linkTo(place: Place): string {
  return `#${new URLSearchParams(Object.entries(place).filter((entry): entry is [string, string] => Boolean(entry[1])))}`;
}

/** The present place with some fields changed. */
export function linkWith(changes: Place): string {
  return linkTo({ ...current(), ...changes });
}

/** For typing and zooming, which should not fill the browser's history. */
export function amend(changes: Place): void {
  history.replaceState(null, '', linkWith(changes));
  dispatchEvent(new HashChangeEvent('hashchange'));
}

export function usePlace(): Place {
  const [place, setPlace] = useState(current);
  useEffect(() => {
    const update = (): void => setPlace(current());
    addEventListener('hashchange', update);
    update();
    return () => removeEventListener('hashchange', update);
  }, []);
  return place;
}

export function linkToOp(key: Key): string {
  return linkTo({ view: 'ops', row: JSON.stringify(key) });
}

export function selectedKey({ row }: Place): Key | null {
  try {
    const key = JSON.parse(row ?? 'null');
    return typeof key === 'object' ? key : null;
  } catch {
    return null;
  }
}

/** Whether `key` has every value of `part`. */
export function covers(key: Key, part: Key): boolean {
  return Object.entries(part).every(([name, value]) => key[name as keyof Key] === value);
}
