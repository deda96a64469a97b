// opencode's LLM package, in releases with or without the agent loop that the shipped adapter drives.
// The view is the events of one model call. The application runs each `tool-call`, with its input as given.
// Scope: as in the shipped adapter, the OpenAI provider stands for one vendor, and OpenAICompatible for any.

import { serve } from "../harness.mjs";
import * as root from "@opencode/ai";
import { OpenAI, OpenAICompatible } from "@opencode/ai/providers";

// The Promise API moved to the package's root in 2.3.0.
const { stream } = root.ai ?? (await import("@opencode/ai/promise")).ai.llm;
const features = ["tools", "reasoning", "usage"];

await serve(
  {
    name: "opencode-events",
    library: "@opencode/ai",
    view: "events",
    scope: { "openai-responses": "vendor" },
    features: { "openai-chat": features, "openai-responses": features },
  },
  async function* (request) {
    const tools = request.tools.map(({ name, parameters }) => ({ name, description: name, inputSchema: parameters }));
    for await (const event of stream({ model: modelFor(request), prompt: request.prompt, tools })) {
      if (event.providerExecuted) continue;
      switch (event.type) {
        case "text-delta":
          yield { type: "text", text: event.text };
          break;
        case "reasoning-delta":
          yield { type: "reasoning", text: event.text };
          break;
        case "tool-input-start":
          yield { type: "tool_start", id: event.id, name: event.name };
          break;
        case "tool-call":
          yield { type: "tool_call", id: event.id, name: event.name, input: event.input };
          break;
        case "tool-input-error":
          yield { type: "tool_aborted", id: event.id };
          break;
        case "provider-error":
          yield { type: "failure", message: event.message };
          break;
        case "step-finish":
          yield { type: "usage", input_tokens: event.usage?.inputTokens, output_tokens: event.usage?.outputTokens };
          yield { type: "finish", reason: event.reason.normalized };
      }
    }
  },
);

function modelFor({ protocol, base_url: baseURL, api_key: apiKey, model }) {
  return protocol === "openai-chat"
    ? OpenAICompatible.configure({ provider: "replay", baseURL, apiKey }).model(model)
    : OpenAI.configure({ baseURL, apiKey }).responses(model);
}
