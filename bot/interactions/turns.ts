import { setImmediate as afterPendingInput } from "node:timers/promises";

let last: Promise<void> = Promise.resolve();

/**
 * Commands take one turn of the event loop each, in order of arrival. So in a burst the backlog waits here, where it
 * can be deferred in time, rather than unread in the socket.
 */
export function nextTurn(): Promise<void> {
  last = last.then(() => afterPendingInput());
  return last;
}
