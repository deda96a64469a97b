// Vercel's AI SDK. The view is one step of streamText: its fullStream, and the tools that it runs.
// Scope: Chat goes through the OpenAI-compatible provider, which its docs give for other servers. The pages of the
// other four providers each promise one vendor's API, and offer baseURL for a proxy. For other servers of Responses,
// the docs give @ai-sdk/open-responses.

import { serve } from "../harness.mjs";
import { createAnthropic } from "@ai-sdk/anthropic";
import { createGoogleGenerativeAI } from "@ai-sdk/google";
import { createMistral } from "@ai-sdk/mistral";
import { createOpenAI, openai } from "@ai-sdk/openai";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { streamText, tool } from "ai";
import { z } from "zod";

/** @import { Request, Tool } from "../harness.mjs" */

await serve(
  {
    name: "vercel",
    library: "ai",
    view: "agent",
    scope: { "mistral-chat": "vendor", "openai-responses": "vendor", "anthropic-messages": "vendor", gemini: "vendor" },
    features: {
      "openai-chat": ["tools", "reasoning", "usage"],
      "mistral-chat": ["tools", "reasoning", "usage"],
      "openai-responses": ["tools", "reasoning", "usage", "custom-tools", "apply-patch", "shell", "computer"],
      "anthropic-messages": ["tools", "reasoning", "usage"],
      gemini: ["tools", "reasoning", "usage"],
    },
  },
  async function* (request) {
    const { fullStream } = streamText({
      model: modelFor(request),
      prompt: request.prompt,
      tools: Object.fromEntries(request.tools.map((offered) => [offered.name, toolFor(offered, request)])),
      maxRetries: 0,
      onError() {}, // the default logs the errors, which the stream has too
    });
    for await (const part of fullStream) {
      if ("providerExecuted" in part && part.providerExecuted) continue;
      switch (part.type) {
        case "text-delta":
          yield { type: "text", text: part.text };
          break;
        case "reasoning-delta":
          yield { type: "reasoning", text: part.text };
          break;
        case "tool-input-start":
          yield { type: "tool_start", id: part.id, name: part.toolName };
          break;
        case "tool-error":
          yield { type: "tool_aborted", id: part.toolCallId };
          break;
        case "error":
          yield { type: "failure", error: part.error };
          break;
        case "finish":
          yield {
            type: "usage",
            input_tokens: part.totalUsage.inputTokens,
            output_tokens: part.totalUsage.outputTokens,
          };
          yield { type: "finish", reason: part.finishReason };
      }
    }
  },
);

/** @param {Request} request */
function modelFor({ protocol, base_url: baseURL, api_key: apiKey, model }) {
  switch (protocol) {
    case "openai-chat":
      return createOpenAICompatible({ name: "replay", baseURL, apiKey, includeUsage: true })(model);
    case "mistral-chat":
      return createMistral({ baseURL, apiKey })(model);
    case "openai-responses":
      return createOpenAI({ baseURL, apiKey }).responses(model);
    case "anthropic-messages":
      return createAnthropic({ baseURL, apiKey })(model);
    case "gemini":
      return createGoogleGenerativeAI({ baseURL, apiKey })(model);
  }
}

/**
 * The result is untyped because ai and @ai-sdk/openai each bring their own copy of the tool types.
 * @type {(tool: Tool, request: Request) => any}
 */
function toolFor({ kind, name, parameters }, request) {
  /** @type {<Output>(input: unknown, call: { toolCallId: string }, output: Output) => Output} */
  const ran = (input, { toolCallId: id }, output) => {
    request.emit({ type: "tool_call", id, name, input });
    return output;
  };
  switch (kind) {
    case "function":
      return tool({ inputSchema: z.fromJSONSchema(parameters), execute: (input, call) => ran(input, call, "ok") });
    case "custom":
      return openai.tools.customTool({ execute: (input, call) => ran(input, call, "ok") });
    case "apply_patch":
      return openai.tools.applyPatch({
        execute: ({ operation }, call) => ran(operation, call, { status: "completed" }),
      });
    case "shell":
      return openai.tools.shell({ execute: ({ action }, call) => ran(wireKeys(action), call, { output: [] }) });
    case "local_shell":
      return openai.tools.localShell({ execute: ({ action }, call) => ran(wireKeys(action), call, { output: "" }) });
    case "computer":
      return openai.tools.computer({
        execute: ({ actions }, call) =>
          ran(actions.map(wireKeys), call, { output: { type: "computer_screenshot", fileId: "file_1" } }),
      });
  }
}

/**
 * The SDK spells an action's keys in camel case.
 * @param {object} action
 */
function wireKeys(action) {
  const entries = Object.entries(action);
  return Object.fromEntries(entries.map(([key, value]) => [key.replace(/[A-Z]/g, "_$&").toLowerCase(), value]));
}
