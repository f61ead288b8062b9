/**
 * A failure that the user can do something about. Its message names the cause and the way out, and is shown as it is.
 * Anything else that is thrown is a fault of ours.
 */
export class Failure extends Error {
  /** @param code A stable word in kebab case, for scripts. `usage` means a wrong call, and exits with status 2. */
  constructor(
    readonly code: string,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
    this.name = "Failure";
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
