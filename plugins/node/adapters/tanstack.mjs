// TanStack AI. The view is its agent loop, chat(): the events, and the tools that it runs.
// Scope: its page on the OpenAI-compatible adapter gives that adapter for other servers of Chat and Responses, and the
// Anthropic one for GitHub Copilot's Messages. The Gemini and Mistral adapters each stand for one vendor.
// RUN_ERROR has the message of an error but not the error, so a crash that the library catches is a plain failure here.

import { serve } from "../harness.mjs";
import { chat, fromSpecTokenUsage, isProviderExecutedToolCall } from "@tanstack/ai";
import { createAnthropicChat } from "@tanstack/ai-anthropic";
import { createGeminiChat } from "@tanstack/ai-gemini";
import { createMistralText } from "@tanstack/ai-mistral";
import { createOpenaiChat } from "@tanstack/ai-openai";
import { openaiCompatibleText } from "@tanstack/ai-openai/compatible";
import { applyPatchTool, computerUseTool, localShellTool, shellTool } from "@tanstack/ai-openai/tools";

/** @import { Request, Tool } from "../harness.mjs" */

// The library refuses a computer tool's result that has no image.
const SCREENSHOT = { type: "image", source: { type: "data", value: "AA==", mimeType: "image/png" } };

await serve(
  {
    name: "tanstack",
    library: "@tanstack/ai",
    view: "agent",
    scope: { "mistral-chat": "vendor", gemini: "vendor" },
    features: {
      "openai-chat": ["tools", "reasoning", "usage"],
      "mistral-chat": ["tools", "reasoning", "usage"],
      "openai-responses": ["tools", "reasoning", "usage", "apply-patch", "shell", "computer"],
      "anthropic-messages": ["tools", "reasoning", "usage"],
      gemini: ["tools", "reasoning", "usage"],
    },
  },
  async function* (request) {
    const events = chat({
      adapter: adapterFor(request),
      threadId: "replay",
      messages: [{ role: "user", content: request.prompt }],
      tools: request.tools.map((offered) => toolFor(offered, request)),
      debug: false, // the default logs the errors, which the stream has too
    });
    for await (const event of events) {
      switch (event.type) {
        case "TEXT_MESSAGE_CONTENT":
          yield { type: "text", text: event.delta };
          break;
        case "REASONING_MESSAGE_CONTENT":
          yield { type: "reasoning", text: event.delta };
          break;
        case "TOOL_CALL_START":
          if (isProviderExecutedToolCall(event)) break;
          yield { type: "tool_start", id: event.toolCallId, name: event.toolCallName };
          break;
        case "TOOL_CALL_RESULT":
          if (event.metadata?.tanstack?.state === "output-error") yield { type: "tool_aborted", id: event.toolCallId };
          break;
        case "RUN_ERROR":
          yield { type: "failure", message: event.message };
          break;
        case "RUN_FINISHED": {
          const usage = Array.isArray(event.usage) ? fromSpecTokenUsage(event.usage) : event.usage;
          yield { type: "usage", input_tokens: usage?.promptTokens, output_tokens: usage?.completionTokens };
          yield { type: "finish", reason: event.finishReason ?? event.metadata?.tanstack?.finishReason };
        }
      }
    }
  },
);

/** @type {(request: Request) => import("@tanstack/ai").AnyTextAdapter} */
function adapterFor({ protocol, base_url: baseURL, api_key: apiKey, model: name, tools }) {
  const model = /** @type {any} */ (name); // the types allow only the models that the library knows
  switch (protocol) {
    case "openai-chat":
      return openaiCompatibleText(name, { baseURL, apiKey, maxRetries: 0 });
    case "mistral-chat":
      return createMistralText(model, apiKey, { baseURL });
    case "openai-responses":
      // Only the OpenAI adapter can offer built-in tools. Both inherit one reader of the stream.
      return tools.every(({ kind }) => kind === "function")
        ? openaiCompatibleText(name, { baseURL, apiKey, api: "responses", maxRetries: 0 })
        : createOpenaiChat(model, apiKey, { baseURL, maxRetries: 0 });
    case "anthropic-messages":
      return createAnthropicChat(model, apiKey, { baseURL, maxRetries: 0 });
    case "gemini":
      return createGeminiChat(model, apiKey, { baseURL });
  }
}

/** @type {(tool: Tool, request: Request) => import("@tanstack/ai").Tool} */
function toolFor({ kind, name, parameters }, request) {
  /** @type {(input: unknown, context?: { toolCallId?: string }) => string} */
  const execute = (input, context) => {
    request.emit({ type: "tool_call", id: context?.toolCallId, name, input });
    return "ok";
  };
  switch (kind) {
    case "apply_patch":
      return { ...applyPatchTool(), execute: ({ operation }, context) => execute(operation, context) };
    case "shell":
      return { ...shellTool(), execute };
    case "local_shell":
      return { ...localShellTool(), execute };
    case "computer":
      return {
        ...computerUseTool({ type: "computer" }),
        execute: ({ actions, action }, context) => {
          execute(actions ?? action, context);
          return [SCREENSHOT];
        },
      };
    default:
      return { name, description: name, inputSchema: parameters, execute };
  }
}
