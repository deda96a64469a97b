// The Node probe: an adapter with no library. ../test_harnesses.py says what it must do.

import { pipeline } from "node:stream/promises";

console.log("logged before the harness could stop it");
process.stdout.write("with no line end");
const { serve } = await import("./harness.mjs");
setInterval(() => {}, 1000);

const text = (text) => ({ type: "text", text });
const post = (request, options) => fetch(request.base_url + request.path, { method: "POST", body: "{}", ...options });

async function* hex(pieces) {
  for await (const piece of pieces) yield text(`${Buffer.from(piece).toString("hex")} `);
}

let earlier;

const probes = {
  async *request({ protocol, api_key, model, prompt, mode, provider, follow_up, tools: [tool] }) {
    const words = [protocol, api_key, model, prompt, mode, provider, follow_up];
    yield text([...words, tool.kind, tool.namespace, JSON.stringify(tool.parameters)].join("|"));
  },
  async *events(request) {
    yield text("é\n😀");
    yield { type: "reasoning", text: "hm" };
    yield { type: "tool_start", id: "a", name: "f" };
    yield { type: "tool_delta", index: 0, id: "a", name: "f", arguments: "{" };
    yield { type: "tool_call", id: "a", name: "f", input: { n: 1 } };
    yield { type: "tool_call", id: "b", name: "f", raw: "{" };
    request.emit({ type: "tool_call", id: undefined, name: "f", input: undefined });
    yield { type: "tool_aborted", id: "c" };
    yield { type: "usage", input_tokens: 4, output_tokens: 3, cached_tokens: 2, reasoning_tokens: 1 };
    yield { type: "discard" };
    yield { type: "failure", message: "oh" };
    yield { type: "finish", reason: "max_tokens" };
    yield { type: "follow_up" };
    yield { type: "cancelled" };
  },
  async *pieces(request) {
    const response = await post(request);
    yield* hex(response.body.pipeThrough(new TransformStream()));
  },
  chunks: (request) => hex(request.chunks()),
  async *closes(request) {
    for await (const event of hex((await post(request)).body)) {
      yield event;
      break;
    }
  },
  async *cancels(request) {
    const controller = new AbortController();
    for await (const event of hex((await post(request, { signal: controller.signal })).body)) {
      yield event;
      controller.abort();
    }
  },
  async *status(request) {
    const response = await post(request);
    yield text(`${response.status} ${response.headers.get("retry-after")} ${await response.text()}`);
  },
  async *head(request) {
    const { status } = await fetch(new URL(request.base_url), { method: "HEAD" });
    yield text(`${status}`);
  },
  elsewhere: (request) => probes.pieces({ ...request, base_url: request.base_url.replace("127.0.0.1", "0.0.0.0") }),
  async *logs() {
    console.log('{"type":"end"}');
    process.stdout.write("progress");
    yield text("clean");
  },
  async *fails() {
    yield text("so far");
    throw new RangeError("too many calls", { cause: new Error("the limit is 1") });
  },
  async *crashes(request) {
    yield text("so far");
    yield text(request.choices[0]);
  },
  async *skips() {
    yield { type: "skip", reason: "not today" };
  },
  async *errs() {
    yield txet("x");
  },
  async *late(request) {
    earlier?.emit(text("stale"));
    earlier = request;
    yield text("fresh");
  },
  async *hangs() {
    yield text("waiting");
    await new Promise(() => {});
  },

  // The rest are for ../test_node_harness.py.
  async *side(request) {
    const response = await fetch(new URL(`${request.base_url.replace("127.0.0.1", "localhost")}/v1/models`));
    yield text((await response.json()).data[0].id);
  },
  async *reason(request) {
    yield text((await post(request)).statusText);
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
};

const features = { "openai-chat": ["tools", "usage"] };
await serve(
  { name: "probe", features, scope: "vendor", view: "events", library: "none", library_version: "1.2.3" },
  (request) => probes[request.tools[0].name](request),
);
