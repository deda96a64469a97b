// pi's LLM package. The view is the final result of stream(), with each call put through validateToolCall.
// This is its last release under the deprecated name. It has moved to @earendil-works/pi-ai and changed much since, so
// no verdict here is about that package.
// Scope: its README offers Chat for any compatible server, and names other providers of Messages and of Responses.
// Mistral, Google and Bedrock each stand for one vendor. It reaches Ollama over Chat.
// Modes: not non-streamed, since complete() streams too. The loop is the application's, as in the README, but it runs
// nothing from a turn that failed, and leaves out one whose calls met the token limit. There are only function tools,
// and no count of reasoning tokens.

import { serve } from "../harness.mjs";
import { getModels, stream, validateToolCall } from "@mariozechner/pi-ai";
import { converse, MAX_STEPS, runTool } from "../application.mjs";

/** @import { AssistantMessage, Context, KnownProvider, Model, ToolCall } from "@mariozechner/pi-ai" */
/** @import { Event, Feature, Request } from "../harness.mjs" */

/** @type {Feature[]} */
const COMMON = ["tools", "reasoning", "usage", "loop", "follow-up", "live", "cancel"];
/** @type {Record<string, { api: string, owner: string }>} */
const APIS = {
  "openai-chat": { api: "openai-completions", owner: "openai" },
  "mistral-chat": { api: "mistral-conversations", owner: "mistral" },
  "openai-responses": { api: "openai-responses", owner: "openai" },
  "anthropic-messages": { api: "anthropic-messages", owner: "anthropic" },
  gemini: { api: "google-generative-ai", owner: "google" },
  "bedrock-converse": { api: "bedrock-converse-stream", owner: "amazon-bedrock" },
};
/** @type {Record<string, string>} */
const PROVIDER_NAMES = { gemini: "google", moonshot: "moonshotai", "opencode-zen": "opencode", "z-ai": "zai" };
const NOT_OVER_CHAT = ["databricks", "gemini", "hebo-gateway", "minimax", "vercel-ai-gateway"];

// Only the environment can give its Bedrock client dummy credentials, HTTP/1.1 and no retries.
process.env.AWS_BEDROCK_SKIP_AUTH = "1";
process.env.AWS_BEDROCK_FORCE_HTTP1 = "1";
process.env.AWS_MAX_ATTEMPTS = "1";
process.env.AWS_REGION = "us-east-1";
process.env.AWS_EC2_METADATA_DISABLED = "true";

await serve(
  {
    name: "pi-ai",
    library: "@mariozechner/pi-ai",
    view: "result",
    scope: { "mistral-chat": "vendor", gemini: "vendor", "bedrock-converse": "vendor" },
    features: {
      "openai-chat": COMMON,
      "mistral-chat": COMMON,
      "openai-responses": COMMON,
      "anthropic-messages": COMMON,
      gemini: COMMON,
      "bedrock-converse": COMMON,
    },
  },
  async function* (request) {
    if (request.protocol === "openai-chat" && NOT_OVER_CHAT.includes(request.provider ?? "")) {
      yield { type: "skip", reason: `the library reaches ${request.provider} over another protocol, or not at all` };
      return;
    }
    const tools = request.tools.map(({ name, parameters }) => ({ name, description: name, parameters }));
    /** @type {Context} */
    const context = { messages: [], tools };
    yield* converse(request, async function* (content, signal) {
      context.messages.push({ role: "user", content, timestamp: Date.now() });
      if (["loop", "follow-up", "cancel"].includes(request.mode)) yield* loop(request, context, signal);
      else yield* translate(yield* takeTurn(request, context, signal), request, context);
    });
  },
);

/** @type {(request: Request, context: Context, signal: AbortSignal) => AsyncGenerator<Event, AssistantMessage>} */
async function* takeTurn(request, context, signal) {
  const maxRetries = request.mode === "live" ? 1 : 0;
  const events = stream(modelFor(request), context, { apiKey: request.api_key, signal, maxRetries });
  if (request.mode === "live" || request.mode === "cancel") {
    for await (const event of events) if (event.type === "text_delta") yield { type: "text", text: event.delta };
  }
  return await events.result();
}

/** @type {(message: AssistantMessage, request: Request, context: Context) => Generator<Event>} */
function* translate(message, request, context) {
  for (const block of message.content) {
    if (block.type === "text" && request.mode !== "live") yield { type: "text", text: block.text };
    // A redacted block has a placeholder for its text.
    if (block.type === "thinking" && !block.redacted) yield { type: "reasoning", text: block.thinking };
    if (block.type !== "toolCall") continue;
    // The README calls the content of a failed message partial.
    const input = hasFailed(message) ? undefined : validInput(block, context);
    const id = wireId(block, request);
    yield input === undefined ? { type: "tool_aborted", id } : { type: "tool_call", id, name: block.name, input };
  }
  const { input, cacheRead, cacheWrite, output } = message.usage;
  yield { type: "usage", input_tokens: input + cacheRead + cacheWrite, output_tokens: output };
  yield endingOf(message);
}

/** @type {(request: Request, context: Context, signal: AbortSignal) => AsyncGenerator<Event>} */
async function* loop(request, context, signal) {
  for (let step = 0; step < MAX_STEPS; step++) {
    const message = yield* takeTurn(request, context, signal);
    yield endingOf(message);
    const calls = message.content.filter((block) => block.type === "toolCall");
    if (calls.length && message.stopReason === "length") return;
    context.messages.push(message);
    if (!calls.length || hasFailed(message)) return;
    for (const call of calls) {
      const input = validInput(call, context);
      const isError = input === undefined;
      const id = wireId(call, request);
      const text = isError ? "The call is invalid." : runTool(request, { id, name: call.name, input });
      context.messages.push({
        role: "toolResult",
        toolCallId: call.id,
        toolName: call.name,
        content: [{ type: "text", text }],
        isError,
        timestamp: Date.now(),
      });
    }
  }
}

/**
 * The input to run the call with, or undefined if the library refuses it.
 * @type {(call: ToolCall, context: Context) => unknown}
 */
function validInput(call, { tools = [] }) {
  try {
    return validateToolCall(tools, call);
  } catch {
    return undefined;
  }
}

/**
 * On Responses the library's id is `CALL_ID|ITEM_ID`, which it takes apart again for the next request.
 * @type {(call: ToolCall, request: Request) => string | undefined}
 */
function wireId({ id }, { protocol }) {
  return protocol === "openai-responses" ? id.split("|")[0] : id;
}

/** @param {AssistantMessage} message */
function hasFailed({ stopReason }) {
  return stopReason === "error" || stopReason === "aborted";
}

/** @type {(message: AssistantMessage) => Event} */
function endingOf(message) {
  if (hasFailed(message)) return { type: "failure", message: message.errorMessage ?? "" };
  return { type: "finish", reason: message.stopReason };
}

/**
 * The library's own entry for the model, which has its provider's settings, or else a custom model.
 * @type {(request: Request) => Model<string>}
 */
function modelFor({ protocol, base_url: baseUrl, model: id, provider: named }) {
  const { api, owner } = APIS[protocol] ?? { api: protocol, owner: protocol };
  const provider = named ? (PROVIDER_NAMES[named] ?? named) : owner;
  const known = getModels(/** @type {KnownProvider} */ (provider)).find((each) => each.id === id && each.api === api);
  if (known) return { ...known, baseUrl };
  const limits = { contextWindow: 128_000, maxTokens: 8192 };
  const cost = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
  return { id, name: id, api, provider, baseUrl, reasoning: true, input: ["text"], cost, ...limits };
}
