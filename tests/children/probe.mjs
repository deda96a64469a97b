// An adapter with no library. The first tool's name says what it does. It is copied next to the harness.

import { pipeline } from "node:stream/promises";

console.log("logged before the harness could stop it");
process.stdout.write("with no line end");
const passedOn = [];
const realFetch = globalThis.fetch;
globalThis.fetch = (input, init) => {
  if (typeof input !== "string") return realFetch(input, init);
  passedOn.push(input); // the probes of other hosts stop here, whatever the harness decides
  return Promise.resolve(new Response(""));
};
const { serve } = await import("./harness.mjs");
setInterval(() => {}, 1000);

const text = (text) => ({ type: "text", text });
const post = (request, options) => fetch(request.base_url + request.path, { method: "POST", body: "{}", ...options });

async function* hex(pieces) {
  for await (const piece of pieces) yield text(`${Buffer.from(piece).toString("hex")} `);
}

const probes = {
  async *pieces(request) {
    const response = await post(request);
    yield* hex(response.body.pipeThrough(new TransformStream()));
  },
  chunks: (request) => hex(request.chunks()),
  async *head(request) {
    const response = await post(request);
    yield text(`${response.status} ${response.statusText} ${response.headers.get("retry-after")} ${await response.text()}`);
  },
  async *signal(request) {
    const controller = new AbortController();
    for await (const event of hex((await post(request, { signal: controller.signal })).body)) {
      yield event;
      controller.abort();
    }
  },
  async *cancels(request) {
    for await (const event of hex((await post(request)).body)) {
      yield event;
      break;
    }
  },
  async *side(request) {
    const { status } = await fetch(new URL(request.base_url), { method: "HEAD" });
    const models = await (await fetch(new URL(`${request.base_url}/v1/models`))).json();
    yield text(`${status} ${models.data[0].id}`);
  },
  async *logs() {
    console.log('{"type":"end"}');
    process.stdout.write("progress");
    yield text("clean");
  },
  async *pipes() {
    await pipeline(Array(20).fill("x".repeat(100_000)), process.stdout, { end: false });
    yield text("clean");
  },
  async *exits(request) {
    request.emit(text("x".repeat(300_000)));
    console.error(`${"x".repeat(2_000_000)}\nthe last words`);
    process.exit(3);
  },
  async *emits(request) {
    request.emit({ type: "tool_call", id: undefined, name: "lookup", input: undefined });
    probes.late = async function* () {
      request.emit(text("from the last replay"));
      yield text("from this one");
    };
    throw new RangeError("too many calls", { cause: new Error("the limit is 1") });
  },
  async *crashes(request) {
    yield text(request.choices[0]);
  },
  async *"hands-on-its-crash"(request) {
    try {
      yield text(request.choices[0]);
    } catch (error) {
      yield { type: "failure", error };
    }
    yield { type: "finish", reason: "stop" };
  },
  async *"hands-on-an-error"(request) {
    try {
      yield text(request.choices[0]);
    } catch (cause) {
      yield { type: "failure", error: new Error("bad chunk", { cause }) };
    }
  },
  async *skips() {
    yield { type: "skip", reason: "not today" };
  },
  async *misspells() {
    yield txet("x");
  },
  async *imports() {
    yield await import("no-such-package");
  },
  async *"throws-object"() {
    throw { error: { message: "Overloaded" } };
  },
  async *rejects() {
    Promise.reject(new Error("nobody waits for this"));
    yield { type: "finish", reason: "stop" };
  },
  async *bigint() {
    yield { type: "usage", input_tokens: 1n };
  },
  async *elsewhere() {
    await fetch("http://localhost/gateway");
    await fetch("https://provider.invalid/v1").catch((error) => passedOn.push(error.message));
    yield text(passedOn.join("; "));
  },
};

await serve({ name: "probe", features: { gemini: [] } }, (request) => probes[request.tools[0].name](request));
