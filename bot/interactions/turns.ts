/** Answers that are written together cost less, and a turn of this many is still short. */
export const COMMANDS_A_TURN = 16;

const waiting: (() => void)[] = [];

function admit(): void {
  for (const start of waiting.splice(0, COMMANDS_A_TURN)) start();
  if (waiting.length) setImmediate(admit);
}

/**
 * Commands run a few to each turn of the event loop, in order of arrival. So in a burst the backlog waits here, where
 * it can be deferred in time, rather than unread in the socket.
 */
export function nextTurn(): Promise<void> {
  return new Promise((start) => {
    if (waiting.push(start) === 1) setImmediate(admit);
  });
}
