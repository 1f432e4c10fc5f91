// Other tools' files vary by version and are edited by hand, so any value may be absent or of another type.

type Path = readonly (string | number)[];

export function at(json: unknown, ...path: Path): unknown {
  let value = json;
  for (const key of path) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, key)) return undefined;
    value = Reflect.get(value, key);
  }
  return value ?? undefined;
}

/** Text or a number as text, and anything else as none. */
export function textAt(json: unknown, ...path: Path): string {
  const value = at(json, ...path);
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

export function numberAt(json: unknown, ...path: Path): number | undefined {
  const text = textAt(json, ...path).trim();
  return text !== '' && Number.isFinite(Number(text)) ? Number(text) : undefined;
}

/** One value counts as a list of one. */
export function listAt(json: unknown, ...path: Path): unknown[] {
  const value = at(json, ...path);
  return Array.isArray(value) ? value : value === undefined || value === '' ? [] : [value];
}

export function pairsAt(json: unknown, ...path: Path): [string, unknown][] {
  const value = at(json, ...path);
  return typeof value === 'object' && value !== null ? Object.entries(value) : [];
}

/** Text, or what an object has under this key. */
export function textOrAt(json: unknown, key: string): string {
  return textAt(json) || textAt(json, key);
}

export function nameAt(json: unknown, ...path: Path): string {
  return textOrAt(at(json, ...path), 'name');
}

export function textsAt(json: unknown, ...path: Path): string[] {
  return listAt(json, ...path).map((item) => textAt(item));
}

export function namesAt(json: unknown, ...path: Path): string {
  return listAt(json, ...path)
    .map((item) => nameAt(item))
    .filter(Boolean)
    .join(', ');
}

/** The text of the first of these keys that has any. */
export function firstText(json: unknown, ...keys: string[]): string {
  return keys.map((key) => textAt(json, key)).find(Boolean) ?? '';
}

export function hasAny(json: unknown, ...keys: string[]): boolean {
  return keys.some((key) => at(json, key) !== undefined);
}
