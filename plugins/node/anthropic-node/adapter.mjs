// The Anthropic SDK. The view is the final result of its stream helper: messages.stream().finalMessage().
// Scope: its README offers it for the Claude API alone.
// Modes: all. loop, follow-up and cancel use its streaming tool runner, on a thread that keeps the history. The delay
// of its retries cannot be set. The protocol has no namespaces.

import { serve } from "../harness.mjs";
import Anthropic from "@anthropic-ai/sdk";
import { betaTool } from "@anthropic-ai/sdk/helpers/beta/json-schema";
import { converse, MAX_STEPS, runTool } from "../application.mjs";

/** @import { Event, Feature, Request, Tool } from "../harness.mjs" */

/** @type {Feature[]} */
const MODES = ["loop", "follow-up", "live", "cancel", "non-streamed"];

await serve(
  {
    name: "anthropic-node",
    library: "@anthropic-ai/sdk",
    view: "result",
    scope: "vendor",
    features: { "anthropic-messages": ["tools", "server-tools", "reasoning", "usage", "usage-details", ...MODES] },
  },
  async function* (request) {
    const { base_url: baseURL, api_key: apiKey, mode } = request;
    const client = new Anthropic({ baseURL, apiKey, maxRetries: mode === "live" ? 1 : 0 });
    yield* ["loop", "follow-up", "cancel"].includes(mode) ? runTools(client, request) : takeTurn(client, request);
  },
);

/** @type {(client: Anthropic, request: Request) => AsyncGenerator<Event>} */
async function* takeTurn(client, request) {
  /** @type {Anthropic.MessageCreateParamsNonStreaming} */
  const body = {
    model: request.model,
    max_tokens: 1024,
    messages: [{ role: "user", content: request.prompt }],
    tools: request.tools.map(({ kind, name, parameters }) =>
      kind === "server" ? serverTool(name) : { name, input_schema: parameters },
    ),
  };
  const streamed = () => {
    const stream = client.messages.stream(body);
    if (request.mode === "live") stream.on("text", (text) => request.emit({ type: "text", text }));
    return stream.finalMessage();
  };
  const message = await (request.mode === "non-streamed" ? client.messages.create(body) : streamed());
  for (const block of message.content) {
    if (block.type === "text" && request.mode !== "live") yield { type: "text", text: block.text };
    if (block.type === "thinking") yield { type: "reasoning", text: block.thinking };
    if (block.type === "tool_use") yield { type: "tool_call", id: block.id, name: block.name, input: block.input };
  }
  if (message.usage) yield usageOf(message.usage);
  yield { type: "finish", reason: message.stop_reason };
}

/** @type {(client: Anthropic, request: Request) => AsyncGenerator<Event>} */
function runTools(client, request) {
  const tools = request.tools.map((offered) => runnable(offered, request));
  const thread = client.beta.messages.thread({ model: request.model, max_tokens: 1024, tools });
  return converse(request, async function* (content, signal) {
    thread.append({ role: "user", content });
    for await (const stream of thread.toolRunner({ stream: true, max_iterations: MAX_STEPS }, { signal })) {
      for await (const event of stream) {
        if (event.type !== "content_block_delta" || event.delta.type !== "text_delta") continue;
        yield { type: "text", text: event.delta.text };
      }
    }
  });
}

/**
 * @param {Tool} tool
 * @param {Request} request
 */
function runnable({ kind, name, parameters }, request) {
  if (kind === "server") return serverTool(name);
  return betaTool({
    name,
    description: name,
    inputSchema: parameters,
    run: (input, context) => runTool(request, { id: context?.toolUse.id, name, input }),
  });
}

/** @type {(name: string) => Anthropic.WebSearchTool20250305 | Anthropic.CodeExecutionTool20250825} */
function serverTool(name) {
  if (name === "web_search") return { type: "web_search_20250305", name };
  return { type: "code_execution_20250825", name: "code_execution" };
}

/**
 * Its `input_tokens` leave out what was read from the cache or written to it.
 * @type {(usage: Anthropic.Usage) => Event}
 */
function usageOf(usage) {
  const inCache = (usage.cache_read_input_tokens ?? 0) + (usage.cache_creation_input_tokens ?? 0);
  return {
    type: "usage",
    input_tokens: inCache ? (usage.input_tokens ?? 0) + inCache : usage.input_tokens,
    output_tokens: usage.output_tokens,
    cached_tokens: usage.cache_read_input_tokens,
    reasoning_tokens: usage.output_tokens_details?.thinking_tokens,
  };
}
