// Vercel's AI SDK. The view is streamText: its fullStream, and the tools that it runs. A turn is one step.
// Scope: Chat goes through the OpenAI-compatible provider, which its docs give for other servers. The pages of the
// other providers each promise one vendor's API, and offer baseURL for a proxy. For other servers of Responses, the
// docs give @ai-sdk/open-responses. For Ollama they give a community provider, ollama-ai-provider-v2.
// Modes: all. The delay of its retries cannot be set. Of the packages for Chat servers, only OpenAI's is installed.

import { serve } from "../harness.mjs";
import { anthropic, createAnthropic } from "@ai-sdk/anthropic";
import { createGoogleGenerativeAI, google } from "@ai-sdk/google";
import { createMistral } from "@ai-sdk/mistral";
import { createOpenAI, openai } from "@ai-sdk/openai";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { generateText, stepCountIs, streamText, tool } from "ai";
import { z } from "zod";

/** @import { ContentPart, LanguageModelUsage, ModelMessage, TextStreamPart, ToolSet } from "ai" */
/** @import { Event, Feature, Request, Tool } from "../harness.mjs" */

/** @type {Feature[]} */
const COMMON = ["tools", "reasoning", "usage", "usage-details", "loop", "follow-up", "live", "cancel", "non-streamed"];
const WITH_OWN_PACKAGE = ["cerebras", "deepseek", "groq", "openrouter"];

await serve(
  {
    name: "vercel",
    library: "ai",
    view: "agent",
    scope: {
      "mistral-chat": "vendor",
      "openai-responses": "vendor",
      "anthropic-messages": "vendor",
      gemini: "vendor",
      "bedrock-converse": "vendor",
      "ollama-chat": "vendor",
    },
    features: {
      "openai-chat": COMMON,
      "mistral-chat": COMMON,
      "openai-responses": [
        ...COMMON,
        "server-tools",
        "namespaces",
        "custom-tools",
        "apply-patch",
        "shell",
        "hosted-shell",
        "computer",
      ],
      "anthropic-messages": [...COMMON, "server-tools"],
      gemini: [...COMMON, "server-tools"],
      "bedrock-converse": COMMON,
      "ollama-chat": COMMON.filter((feature) => feature !== "usage-details"),
    },
  },
  async function* (request) {
    if (request.protocol === "openai-chat" && WITH_OWN_PACKAGE.includes(request.provider ?? "")) {
      yield { type: "skip", reason: `a user would pick the package for ${request.provider}, which is not installed` };
      return;
    }
    /** @type {ModelMessage[]} */
    const messages = [{ role: "user", content: request.prompt }];
    const result = yield* ask(request, messages);
    if (request.mode !== "follow-up") return;
    messages.push(...(await result.responseMessages), { role: "user", content: request.follow_up });
    yield { type: "follow_up" };
    yield* ask(request, messages);
  },
);

/** @type {(request: Request, messages: ModelMessage[]) => AsyncGenerator<Event, { responseMessages: any }>} */
async function* ask(request, messages) {
  const { mode } = request;
  const stop = new AbortController();
  const options = {
    model: await modelFor(request),
    messages,
    tools: Object.fromEntries(request.tools.map((offered) => [offered.name, toolFor(offered, request)])),
    stopWhen: stepCountIs(["loop", "follow-up", "cancel"].includes(mode) ? 3 : 1),
    abortSignal: stop.signal,
    providerOptions: { ollama: { think: true } }, // or Ollama sends no thinking
    ...(mode === "live" ? { streamRetries: 1 } : { maxRetries: 0 }),
  };
  if (mode === "non-streamed") {
    const result = await generateText(options);
    for (const part of result.content) yield* translate(part);
    yield* ending(result);
    return result;
  }
  const result = streamText({ ...options, onError() {} }); // the default logs the errors, which the stream has too
  for await (const part of result.fullStream) {
    yield* translate(part);
    if (mode === "cancel" && part.type === "text-delta" && !stop.signal.aborted) {
      stop.abort();
      yield { type: "cancelled" };
    }
  }
  return result;
}

/** @type {(part: TextStreamPart<ToolSet> | ContentPart<ToolSet>) => Generator<Event>} */
function* translate(part) {
  if ("providerExecuted" in part && part.providerExecuted) return;
  switch (part.type) {
    case "text":
    case "text-delta":
      yield { type: "text", text: part.text };
      break;
    case "reasoning":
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
      yield* ending(part);
  }
}

/** @type {(result: { totalUsage: LanguageModelUsage, finishReason: string }) => Generator<Event>} */
function* ending({ totalUsage: usage, finishReason }) {
  yield {
    type: "usage",
    input_tokens: usage.inputTokens,
    output_tokens: usage.outputTokens,
    cached_tokens: usage.inputTokenDetails.cacheReadTokens,
    reasoning_tokens: usage.outputTokenDetails.reasoningTokens,
  };
  yield { type: "finish", reason: finishReason };
}

/**
 * The last two are imported only now, since they do not load beside the old releases that the proof runs.
 * @param {Request} request
 */
async function modelFor({ protocol, base_url: baseURL, api_key: apiKey, model, provider }) {
  switch (protocol) {
    case "openai-chat":
      if (provider === "openai") return createOpenAI({ baseURL, apiKey }).chat(model);
      return createOpenAICompatible({ name: provider ?? "replay", baseURL, apiKey, includeUsage: true })(model);
    case "mistral-chat":
      return createMistral({ baseURL, apiKey })(model);
    case "openai-responses":
      return createOpenAI({ baseURL, apiKey }).responses(model);
    case "anthropic-messages":
      return createAnthropic({ baseURL, apiKey })(model);
    case "gemini":
      return createGoogleGenerativeAI({ baseURL, apiKey })(model);
    case "bedrock-converse": {
      const { createAmazonBedrock } = await import("@ai-sdk/amazon-bedrock");
      return createAmazonBedrock({ baseURL, apiKey, region: "us-east-1" })(model);
    }
    case "ollama-chat": {
      const { createOllama } = await import("ollama-ai-provider-v2");
      return createOllama({ baseURL: `${baseURL}/api` })(model);
    }
  }
}

/**
 * The result is untyped because ai and @ai-sdk/openai each bring their own copy of the tool types.
 * @type {(tool: Tool, request: Request) => any}
 */
function toolFor({ kind, name, namespace, parameters }, request) {
  /** @type {<Output>(input: unknown, call: { toolCallId: string }, output: Output) => Output} */
  const ran = (input, { toolCallId: id }, output) => {
    request.emit({ type: "tool_call", id, name, input });
    return output;
  };
  switch (kind) {
    case "function":
      return tool({
        inputSchema: z.fromJSONSchema(parameters),
        execute: (input, call) => ran(input, call, JSON.stringify(input)),
        ...(namespace && { providerOptions: { openai: { namespace: { name: namespace, description: namespace } } } }),
      });
    case "server":
      if (name !== "shell") return serverTool(request.protocol, name === "web_search");
      return openai.tools.shell({
        environment: { type: "containerAuto" },
        execute: ({ action }, call) => ran(wireKeys(action), call, { output: [] }),
      });
    case "custom":
      return openai.tools.customTool({ execute: (input, call) => ran(input, call, JSON.stringify(input)) });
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

/** @type {(protocol: string, isSearch: boolean) => unknown} */
function serverTool(protocol, isSearch) {
  if (protocol === "gemini") return isSearch ? google.tools.googleSearch({}) : google.tools.codeExecution({});
  if (protocol === "openai-responses") return isSearch ? openai.tools.webSearch() : openai.tools.codeInterpreter();
  return isSearch ? anthropic.tools.webSearch_20250305() : anthropic.tools.codeExecution_20250825();
}

/**
 * The SDK spells an action's keys in camel case.
 * @param {object} action
 */
function wireKeys(action) {
  const entries = Object.entries(action);
  return Object.fromEntries(entries.map(([key, value]) => [key.replace(/[A-Z]/g, "_$&").toLowerCase(), value]));
}
