// opencode's LLM package. The view is its agent loop, ai.loop: the events, and the tools that it runs.
// Scope: Chat and Messages go through the providers that its README gives for any compatible server, and the named
// Anthropic provider is built on the latter. OpenAI, Google, Mistral and Bedrock each stand for one vendor. For other
// servers of Responses, the README gives openai-compatible/responses.
// Modes: not non-streamed, since generate streams too. It has no retries. ai.loop takes only tools that it can run, so
// no server tool and no namespace.

import { serve } from "../harness.mjs";
import { Readable } from "node:stream";
import { ai, LLMResponse, Message, tool } from "@opencode/ai";
import * as providers from "@opencode/ai/providers";
import { Schema } from "effect";

/** @import { ExecutableTool, LanguageModel, LLMEvent } from "@opencode/ai" */
/** @import { Event, Feature, Request, Tool } from "../harness.mjs" */

/** @type {Feature[]} */
const COMMON = ["tools", "reasoning", "usage", "usage-details", "loop", "follow-up", "live", "cancel"];

await serve(
  {
    name: "opencode",
    library: "@opencode/ai",
    view: "agent",
    scope: { "mistral-chat": "vendor", "openai-responses": "vendor", gemini: "vendor", "bedrock-converse": "vendor" },
    features: {
      "openai-chat": [...COMMON, "custom-tools"],
      "mistral-chat": COMMON,
      "openai-responses": [...COMMON, "custom-tools"],
      "anthropic-messages": COMMON,
      gemini: COMMON,
      "bedrock-converse": COMMON,
    },
  },
  async function* (request) {
    const prompt = Message.user(request.prompt);
    const events = yield* ask(request, [prompt]);
    if (request.mode !== "follow-up") return;
    const { messages } = await ai.collect(Readable.from(events));
    yield { type: "follow_up" };
    yield* ask(request, [prompt, ...messages, Message.user(request.follow_up)]);
  },
);

/** @type {(request: Request, messages: Message[]) => AsyncGenerator<Event, LLMEvent[]>} */
async function* ask(request, messages) {
  const tools = request.tools.map((offered) => toolFor(offered, request));
  const isLive = request.mode === "live" || request.mode === "cancel";
  const stop = new AbortController();
  /** @type {LLMEvent[]} */
  const events = [];
  let stepStart = 0;
  const invalid = new Set(); // the loop also answers these calls with an error
  try {
    for await (const event of ai.loop({ model: modelFor(request), messages, tools }, { signal: stop.signal })) {
      events.push(event);
      if ("providerExecuted" in event && event.providerExecuted) continue;
      switch (event.type) {
        case "text-delta":
          if (isLive) yield { type: "text", text: event.text };
          if (request.mode === "cancel" && !stop.signal.aborted) {
            stop.abort();
            yield { type: "cancelled" };
          }
          break;
        case "tool-input-start":
          yield { type: "tool_start", id: event.id, name: event.name };
          break;
        case "tool-input-error":
          invalid.add(event.id);
          yield { type: "tool_aborted", id: event.id };
          break;
        case "tool-result":
          if (event.result.type === "error" && !invalid.has(event.id)) yield { type: "tool_aborted", id: event.id };
          break;
        case "step-finish":
          yield* content(events.slice(stepStart), isLive);
          stepStart = events.length;
          yield {
            type: "usage",
            input_tokens: event.usage?.inputTokens,
            output_tokens: event.usage?.outputTokens,
            cached_tokens: event.usage?.cacheReadInputTokens,
            reasoning_tokens: event.usage?.reasoningTokens,
          };
          yield { type: "finish", reason: event.reason.normalized };
      }
    }
  } finally {
    yield* content(events.slice(stepStart), isLive);
  }
  return events;
}

/**
 * A block's end event may replace its deltas, so the library does the joining, unless text is shown as it comes.
 * @type {(events: LLMEvent[], isLive: boolean) => Generator<Event>}
 */
function* content(events, isLive) {
  yield { type: "reasoning", text: LLMResponse.reasoning({ events }) };
  if (!isLive) yield { type: "text", text: LLMResponse.text({ events }) };
}

/** @param {Request} request */
function modelFor({ protocol, base_url: baseURL, api_key: apiKey, model, provider }) {
  const server = { baseURL, apiKey };
  const compatible = { provider: provider ?? "replay", ...server };
  switch (protocol) {
    case "openai-chat":
      return (namedChatProvider(provider, server) ?? providers.OpenAICompatible.configure(compatible).model)(model);
    case "mistral-chat":
      return providers.Mistral.configure(server).model(model);
    case "openai-responses":
      if (provider && provider !== "openai")
        return providers.OpenAICompatibleResponses.configure(compatible).model(model);
      return providers.OpenAI.configure(server).responses(model);
    case "anthropic-messages":
      if (provider === "anthropic") return providers.Anthropic.configure(server).model(model);
      return providers.AnthropicCompatible.configure(compatible).model(model);
    case "gemini":
      return providers.Google.configure(server).model(model);
    case "bedrock-converse":
      return providers.AmazonBedrock.configure({ ...server, auth: "bearer", region: "us-east-1" }).model(model);
    default:
      throw new Error(`${protocol} is not declared`);
  }
}

/** @type {(provider: string | null, server: { baseURL: string, apiKey: string }) => ((id: string) => LanguageModel) | undefined} */
function namedChatProvider(provider, server) {
  return {
    cerebras: providers.Cerebras.configure(server).model,
    dashscope: providers.Alibaba.configure(server).chat,
    deepseek: providers.DeepSeek.configure(server).model,
    groq: providers.Groq.configure(server).model,
    minimax: providers.MiniMax.configure(server).chat,
    moonshot: providers.Moonshot.configure(server).chat,
    openai: providers.OpenAI.configure(server).chat,
    openrouter: providers.OpenRouter.configure(server).model,
    "vercel-ai-gateway": providers.VercelAIGateway.configure(server).chat,
    "z-ai": providers.ZAI.configure(server).chat,
  }[provider ?? ""];
}

/** @type {(tool: Tool, request: Request) => ExecutableTool} */
function toolFor({ kind, name }, request) {
  /** @type {(input: unknown, call: { id?: string }) => string} */
  const execute = (input, { id }) => {
    request.emit({ type: "tool_call", id, name, input });
    return JSON.stringify(input);
  };
  if (kind === "function") {
    return tool({ name, description: name, input: Schema.Record(Schema.String, Schema.Unknown), execute });
  }
  // A custom tool is a freeform one here, and gets its text as its only parameter.
  return tool({
    name,
    description: name,
    input: Schema.Struct({ text: Schema.String }),
    freeform: { type: "text" },
    execute: ({ text }, call) => execute(text, call),
  });
}
