// What an application does around a library in each mode, for the adapters to share.

/** @import { Event, Request } from "./harness.mjs" */

/** A loop needs two turns. The limit only ends one that would go on for ever. */
export const MAX_STEPS = 4;

/**
 * Sends the user's messages: the prompt, and in `follow-up` one more. In `cancel` it aborts at the first text.
 * `ask` sends one message on the history so far, and yields the events until the library stops.
 * @param {Request} request
 * @param {(message: string, signal: AbortSignal) => AsyncIterable<Event>} ask
 * @returns {AsyncGenerator<Event>}
 */
export async function* converse(request, ask) {
  const stop = new AbortController();
  for await (const event of ask(request.prompt, stop.signal)) {
    yield event;
    if (request.mode === "cancel" && event.type === "text" && event.text && !stop.signal.aborted) {
      stop.abort();
      yield { type: "cancelled" };
    }
  }
  if (request.mode !== "follow-up") return;
  yield { type: "follow_up" };
  yield* ask(request.follow_up, stop.signal);
}

/**
 * Every tool reports that it ran, and returns its own input.
 * @param {Request} request
 * @param {{ id?: string | undefined, name: string | undefined, input: unknown }} call
 */
export function runTool(request, { id, name, input }) {
  request.emit({ type: "tool_call", id, name, input });
  return JSON.stringify(input);
}

/**
 * Spells a built-in tool's action as the wire did, where a library has put its keys in camel case.
 * @param {object} action
 */
export function wireKeys(action) {
  const entries = Object.entries(action);
  return Object.fromEntries(entries.map(([key, value]) => [key.replace(/[A-Z]/g, "_$&").toLowerCase(), value]));
}
