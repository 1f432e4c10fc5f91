export interface RefusalHints {
  /** A form that works, such as `/hp roll dice:2d6+3`. */
  readonly example?: string;
  /** The user's text, and the part of it to point at. */
  readonly excerpt?: { readonly text: string; readonly start: number; readonly length: number };
}

/**
 * A user's mistake, as opposed to a bug. Any layer may throw one, and the user gets it in private.
 * The message is plain text, not markdown, so what the user typed can be quoted in it as it is.
 */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly hints: RefusalHints = {},
  ) {
    super(message);
    this.name = 'Refusal';
  }
}

/** For a catch: a Refusal gives undefined, and a bug is thrown on. */
export function ignoreRefusal(error: unknown): undefined {
  if (error instanceof Refusal) return undefined;
  throw error;
}

/** What `read` gives, or undefined where it refuses its input. */
export function unlessRefused<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    return ignoreRefusal(error);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
