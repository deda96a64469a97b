// Serves one adapter to pytest-llm-conformance over stdio. It needs nothing but Node 20.
// Import it before the library, which may keep its own reference to fetch.

import { once } from "node:events";
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setImmediate } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";

/** @import { Adapter, Event, Request } from "./harness.mjs" */

const VERSION = 1;
const MOST_CAUSES = 4;
const MOST_FRAMES = 4;
// Libraries throw TypeError on purpose too, as fetch does for a cut connection. These messages are the engine's own.
const ENGINE_MESSAGE =
  /^Cannot (read|set|create|destructure|convert|use 'in')|is not (a function|a constructor|(async )?iterable)|^Maximum call stack/;
const LOCAL_HOSTS = ["127.0.0.1", "localhost", "[::1]", ""];

// Whatever else writes to stdout, console.log included, now writes to stderr.
const channel = process.stdout.write.bind(process.stdout);
process.stdout.write = (/** @type {any} */ chunk, /** @type {any[]} */ ...rest) => {
  process.stderr.write(chunk, ...rest);
  return true; // or the writer would wait for stdout to drain, which it never does
};
// Node queues what a full pipe cannot take, and would lose that if the library exits or spins.
for (const stream of /** @type {any[]} */ ([process.stdout, process.stderr])) stream._handle?.setBlocking?.(true);

const realFetch = globalThis.fetch;
/** @type {string | undefined} */
let replayOrigin;

globalThis.fetch = async (input, init) => {
  const url = new URL(input instanceof globalThis.Request ? input.url : input);
  if (url.origin === replayOrigin) return fetchInPieces(new globalThis.Request(input, init));
  if (LOCAL_HOSTS.includes(url.hostname)) return realFetch(input, init);
  throw new Error(`the harness fetches nothing beyond loopback, but was asked for ${url.origin}`);
};

/** @type {typeof import("./harness.mjs").serve} */
export async function serve({ library, library_version = library && versionOf(library), ...hello }, adapter) {
  channel("\n"); // ends any line that was printed before this module loaded
  send({ type: "hello", version: VERSION, ...hello, library, library_version });
  const lines = createInterface({ input: process.stdin });
  once(lines, "close").then(() => process.exit()); // even in mid-replay, or with a library's timers pending
  for await (const line of lines) await replay(JSON.parse(line), adapter);
}

/**
 * @param {Omit<Request, "chunks" | "emit"> & { type: string, replay: number, chunks_url: string }} message
 * @param {Adapter} adapter
 */
async function replay({ type: _, replay, chunks_url, ...request }, adapter) {
  replayOrigin = new URL(request.base_url).origin;
  let ended = false;
  /** @type {ReturnType<typeof described> | undefined} */
  let caughtCrash;
  /** @type {string | undefined} */
  let skip;
  /** @param {Event} event */
  const emit = (event) => {
    if (ended) return;
    if (event.type === "skip") {
      skip = event.reason;
      return;
    }
    if (event.type !== "failure" || !("error" in event)) return send({ ...event, replay });
    // A library that catches its own TypeError and hands it on has crashed, just as one that throws it.
    const reported = described(event.error);
    if (reported.crash) caughtCrash ??= reported;
    send({ type: "failure", message: reported.message, replay });
  };
  async function* chunks() {
    yield* (await fetch(chunks_url, { method: "POST" })).body ?? [];
  }
  let exception;
  let mistake;
  try {
    for await (const event of adapter({ ...request, chunks, emit })) emit(event);
  } catch (error) {
    exception = described(error);
    if (isAdaptersMistake(error)) mistake = `the adapter's own code is at fault: ${exception.message}`;
  }
  await setImmediate(); // an unhandled rejection ends the process now, and not in the next replay
  ended = true;
  send({ type: "end", replay, exception: caughtCrash ?? exception, error: mistake, skip });
}

/** @param {object} message */
function send(message) {
  try {
    // A tool that runs with undefined has run, so that key must not be left out.
    const whole = "input" in message ? { ...message, input: message.input ?? null } : message;
    channel(`${JSON.stringify(whole)}\n`);
  } catch {
    // The suite refuses this line. An exception would be taken for the library's.
    channel(`${inspect(message, { breakLength: Number.POSITIVE_INFINITY })}\n`);
  }
}

/**
 * Node's fetch merges the pieces that arrive together, and drops unread ones when a connection is cut. So the replay
 * is asked to describe its response, a line for each piece as it is sent, and the library reads one piece at a time.
 * @param {globalThis.Request} request
 */
async function fetchInPieces(request) {
  request.headers.set("llm-conformance-pieces", "1");
  const description = await realFetch(request);
  if (!description.body) return description; // as for a HEAD
  const socket = description.body.getReader();
  const lines = linesOf(socket);
  /** @type {{ status: number, reason: string, headers: Record<string, string>, abort: boolean }} */
  const { status, reason, headers, abort } = JSON.parse(`${(await lines.next()).value}]}`);
  const body = new ReadableStream(
    {
      async pull(controller) {
        await setImmediate(); // as on a network, what has arrived is dealt with before more comes
        request.signal.throwIfAborted();
        const { value: line = "" } = await lines.next();
        const piece = line.split('"')[1];
        if (piece) controller.enqueue(new Uint8Array(Buffer.from(piece, "base64")));
        else if (abort) controller.error(cutConnection());
        else controller.close();
      },
      cancel: () => socket.cancel().catch(() => {}), // an abort may have closed it already
    },
    { highWaterMark: 0 },
  );
  const response = new Response([204, 205, 304].includes(status) ? null : body, {
    status,
    statusText: reason,
    headers,
  });
  return Object.defineProperty(response, "url", { value: request.url });
}

/**
 * @param {ReadableStreamDefaultReader<Uint8Array>} reader of ASCII text
 * @returns {AsyncGenerator<string, undefined>}
 */
async function* linesOf(reader) {
  let unfinished = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const lines = Buffer.from(read.value).toString().split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    yield* lines;
  }
}

/** What Node's fetch throws from a body whose connection is cut. */
function cutConnection() {
  const cause = Object.assign(new Error("other side closed"), { name: "SocketError", code: "UND_ERR_SOCKET" });
  return new TypeError("terminated", { cause });
}

/**
 * A small client may live in its adapter's file, so only what no stream can cause is taken for the adapter's.
 * @param {unknown} error
 */
function isAdaptersMistake(error) {
  if (!(error instanceof Error) || !existsSync(process.argv[1] ?? "")) return false;
  const script = realpathSync(process.argv[1] ?? "");
  if ("code" in error && error.code === "ERR_MODULE_NOT_FOUND") return error.message.includes(`from ${script}`);
  const innermost = String(error.stack).match(/^\s+at .*/m)?.[0] ?? "";
  return error.constructor === ReferenceError && innermost.includes(`${pathToFileURL(script)}:`);
}

/** @param {unknown} error */
function described(error) {
  if (!(error instanceof Error)) return { kind: "Thrown", message: messageOf(error) };
  const builtIn = [TypeError, RangeError].some((kind) => error.constructor === kind);
  const frames = String(error.stack).match(/(?<=^\s+at ).*/gm) ?? [];
  return {
    kind: kindOf(error),
    message: messageOf(error),
    crash: error.constructor === ReferenceError || (builtIn && ENGINE_MESSAGE.test(error.message)),
    stack: frames.slice(0, MOST_FRAMES).reverse(),
  };
}

/** @type {typeof import("./harness.mjs").messageOf} */
export function messageOf(error) {
  if (typeof error === "string") return error;
  if (!(error instanceof Error)) return inspect(error, { breakLength: Number.POSITIVE_INFINITY, depth: MOST_CAUSES });
  const messages = [error.message];
  for (let { cause } = error; cause instanceof Error && messages.length <= MOST_CAUSES; { cause } = cause) {
    messages.push(`${kindOf(cause)}: ${cause.message}`);
  }
  return messages.join(", caused by ");
}

/** @param {Error} error */
function kindOf(error) {
  return error.name === "Error" ? error.constructor.name : String(error.name);
}

/**
 * Many packages do not export their package.json, so it is looked for where the adapter's imports are.
 * @param {string} library
 * @returns {string | undefined}
 */
function versionOf(library) {
  const script = process.argv[1] ?? "";
  const folders = existsSync(script) ? createRequire(realpathSync(script)).resolve.paths(library) : [];
  const file = folders?.map((folder) => join(folder, library, "package.json")).find(existsSync);
  return file && JSON.parse(readFileSync(file, "utf8")).version;
}
