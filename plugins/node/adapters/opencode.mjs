// opencode's LLM package. The view is its agent loop, ai.loop: the events, and the tools that it runs.
// Scope: Chat and Messages go through the providers that its README gives for any compatible server, and the named
// Anthropic provider is built on the latter. OpenAI, Google and Mistral each stand for one vendor. For other servers of
// Responses, the README gives openai-compatible/responses.

import { serve } from "../harness.mjs";
import { ai, LLMResponse, tool } from "@opencode/ai";
import { AnthropicCompatible, Google, Mistral, OpenAI, OpenAICompatible } from "@opencode/ai/providers";
import { Schema } from "effect";

/** @import { ExecutableTool, LLMEvent } from "@opencode/ai" */
/** @import { Event, Request, Tool } from "../harness.mjs" */

await serve(
  {
    name: "opencode",
    library: "@opencode/ai",
    view: "agent",
    scope: { "mistral-chat": "vendor", "openai-responses": "vendor", gemini: "vendor" },
    features: {
      "openai-chat": ["tools", "reasoning", "usage", "custom-tools"],
      "mistral-chat": ["tools", "reasoning", "usage"],
      "openai-responses": ["tools", "reasoning", "usage", "custom-tools"],
      "anthropic-messages": ["tools", "reasoning", "usage"],
      gemini: ["tools", "reasoning", "usage"],
    },
  },
  async function* (request) {
    const tools = request.tools.map((offered) => toolFor(offered, request));
    /** @type {LLMEvent[]} */
    const events = [];
    const invalid = new Set(); // the loop also answers these calls with an error
    try {
      for await (const event of ai.loop({ model: modelFor(request), prompt: request.prompt, tools })) {
        events.push(event);
        if ("providerExecuted" in event && event.providerExecuted) continue;
        switch (event.type) {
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
            yield* content(events.splice(0));
            yield { type: "usage", input_tokens: event.usage?.inputTokens, output_tokens: event.usage?.outputTokens };
            yield { type: "finish", reason: event.reason.normalized };
        }
      }
    } finally {
      yield* content(events);
    }
  },
);

/**
 * A block's end event may replace its deltas, so the library does the joining.
 * @type {(events: LLMEvent[]) => Generator<Event>}
 */
function* content(events) {
  yield { type: "reasoning", text: LLMResponse.reasoning({ events }) };
  yield { type: "text", text: LLMResponse.text({ events }) };
}

/** @param {Request} request */
function modelFor({ protocol, base_url: baseURL, api_key: apiKey, model }) {
  switch (protocol) {
    case "openai-chat":
      return OpenAICompatible.configure({ provider: "replay", baseURL, apiKey }).model(model);
    case "mistral-chat":
      return Mistral.configure({ baseURL, apiKey }).model(model);
    case "openai-responses":
      return OpenAI.configure({ baseURL, apiKey }).responses(model);
    case "anthropic-messages":
      return AnthropicCompatible.configure({ provider: "replay", baseURL, apiKey }).model(model);
    case "gemini":
      return Google.configure({ baseURL, apiKey }).model(model);
  }
}

/** @type {(tool: Tool, request: Request) => ExecutableTool} */
function toolFor({ kind, name }, request) {
  /** @type {(input: unknown, call: { id?: string }) => string} */
  const execute = (input, { id }) => {
    request.emit({ type: "tool_call", id, name, input });
    return "ok";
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
