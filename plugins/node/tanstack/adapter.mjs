// TanStack AI. The view is its agent loop, chat(): the events, and the tools that it runs.
// Scope: its page on the OpenAI-compatible adapter gives that adapter for other servers of Chat and Responses, unless
// they have a package of their own. The other adapters each stand for one vendor's models, and offer
// baseURL for a proxy or for GitHub Copilot.
// RUN_ERROR has the message of an error but not the error, so a crash that the library catches is a plain failure here.
// Modes: not non-streamed, since `stream: false` streams too. Its retries are the SDKs', whose delay cannot be set. It
// cannot offer a namespace, and shows no cached tokens for Mistral and no reasoning tokens for Anthropic.
// Histories are not judged on Anthropic. The pinned provider is made for core 0.58, and the pinned core does not read
// its signatures, so the mix would be charged with losing thinking blocks that the intended pair keeps.
// The Gemini, Mistral and Ollama providers are made for 0.58 too. All four break the same musts on that core.
// The Ollama provider makes a missing call id from the time. The clock stands still for it, as it does for two lines
// that arrive together, since otherwise the machine's speed would decide the verdict.

import { serve } from "../harness.mjs";
import { chat, fromSpecTokenUsage, isProviderExecutedToolCall } from "@tanstack/ai";
import { createAnthropicChat } from "@tanstack/ai-anthropic";
import * as anthropicTools from "@tanstack/ai-anthropic/tools";
import { createGeminiChat } from "@tanstack/ai-gemini";
import * as geminiTools from "@tanstack/ai-gemini/tools";
import { createMistralText } from "@tanstack/ai-mistral";
import { createOllamaChat } from "@tanstack/ai-ollama";
import { createOpenaiChat, createOpenaiChatCompletions } from "@tanstack/ai-openai";
import { openaiCompatibleText } from "@tanstack/ai-openai/compatible";
import * as openaiTools from "@tanstack/ai-openai/tools";

/** @import { ModelMessage, TokenUsage } from "@tanstack/ai" */
/** @import { Event, Feature, Protocol, Request, Tool } from "../harness.mjs" */

/** @type {Feature[]} */
const COMMON = ["tools", "reasoning", "usage", "live", "cancel"];
/** @type {Feature[]} */
const HISTORY = ["loop", "follow-up"];
// The library refuses a computer tool's result that has no image.
const SCREENSHOT = { type: "image", source: { type: "data", value: "AA==", mimeType: "image/png" } };
const WITH_OWN_PACKAGE = ["gemini", "groq", "openrouter", "vercel-ai-gateway"];
const runningClock = Date.now;

await serve(
  {
    name: "tanstack",
    library: "@tanstack/ai",
    view: "agent",
    scope: { "mistral-chat": "vendor", "anthropic-messages": "vendor", gemini: "vendor", "ollama-chat": "vendor" },
    features: {
      "openai-chat": [...COMMON, ...HISTORY, "usage-details"],
      "mistral-chat": [...COMMON, ...HISTORY],
      "openai-responses": [
        ...COMMON,
        ...HISTORY,
        "usage-details",
        "server-tools",
        "apply-patch",
        "shell",
        "hosted-shell",
        "computer",
      ],
      "anthropic-messages": [...COMMON, "server-tools"],
      gemini: [...COMMON, ...HISTORY, "usage-details", "server-tools"],
      "ollama-chat": [...COMMON, ...HISTORY],
    },
  },
  async function* (request) {
    if (request.protocol === "openai-chat" && WITH_OWN_PACKAGE.includes(request.provider ?? "")) {
      yield { type: "skip", reason: `a user would pick the package for ${request.provider}, not the compatible one` };
      return;
    }
    const now = runningClock();
    Date.now = request.protocol === "ollama-chat" ? () => now : runningClock;
    const history = yield* ask(request, [{ role: "user", content: request.prompt }]);
    if (request.mode !== "follow-up" || !history.length) return;
    yield { type: "follow_up" };
    yield* ask(request, [...history, { role: "user", content: request.follow_up }]);
  },
);

/**
 * Returns the messages that the library gives to a middleware at the end of a run. A failed run gives none.
 * @type {(request: Request, messages: ModelMessage[]) => AsyncGenerator<Event, ModelMessage[]>}
 */
async function* ask(request, messages) {
  /** @type {ModelMessage[]} */
  const history = [];
  const abortController = new AbortController();
  const events = chat({
    adapter: adapterFor(request),
    threadId: "replay",
    messages,
    tools: request.tools.map((offered) => toolFor(offered, request)),
    abortController,
    ...(request.protocol === "ollama-chat" && { modelOptions: { think: true } }),
    middleware: [{ name: "history", onFinish: (context) => void history.push(...context.messages) }],
    debug: false, // the default logs the errors, which the stream has too
  });
  for await (const event of events) {
    switch (event.type) {
      case "TEXT_MESSAGE_CONTENT":
        yield { type: "text", text: event.delta };
        if (request.mode === "cancel" && !abortController.signal.aborted) {
          abortController.abort();
          yield { type: "cancelled" };
        }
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
        const usage = Array.isArray(event.usage)
          ? fromSpecTokenUsage(event.usage, event.metadata?.tanstack?.usage)
          : event.usage;
        if (usage) yield usageEvent(usage, request.protocol);
        yield { type: "finish", reason: event.finishReason ?? event.metadata?.tanstack?.finishReason };
      }
    }
  }
  return history;
}

/**
 * Its totals leave out what the provider counts apart, such as Gemini's thoughts.
 * @type {(usage: TokenUsage, protocol: Protocol) => Event}
 */
function usageEvent({ promptTokens, completionTokens, promptTokensDetails, completionTokensDetails }, protocol) {
  const { cachedTokens = 0 } = promptTokensDetails ?? {};
  const { reasoningTokens = 0 } = completionTokensDetails ?? {};
  return {
    type: "usage",
    input_tokens: promptTokens,
    output_tokens: protocol === "gemini" ? completionTokens + reasoningTokens : completionTokens,
    cached_tokens: cachedTokens,
    reasoning_tokens: reasoningTokens,
  };
}

/** @type {(request: Request) => import("@tanstack/ai").AnyTextAdapter} */
function adapterFor({ protocol, base_url: baseURL, api_key: apiKey, model: name, provider, mode, tools }) {
  const model = /** @type {any} */ (name); // the types allow only the models that the library knows
  const maxRetries = mode === "live" ? 1 : 0;
  switch (protocol) {
    case "openai-chat":
      if (provider === "openai") return createOpenaiChatCompletions(model, apiKey, { baseURL, maxRetries });
      return openaiCompatibleText(name, { baseURL, apiKey, maxRetries });
    case "mistral-chat":
      return createMistralText(model, apiKey, { baseURL });
    case "openai-responses":
      // Only the OpenAI adapter can offer built-in tools. Both inherit one reader of the stream.
      return provider === "openai" || tools.some(({ kind }) => kind !== "function")
        ? createOpenaiChat(model, apiKey, { baseURL, maxRetries })
        : openaiCompatibleText(name, { baseURL, apiKey, api: "responses", maxRetries });
    case "anthropic-messages":
      return createAnthropicChat(model, apiKey, { baseURL, maxRetries });
    case "gemini":
      return createGeminiChat(model, apiKey, { baseURL });
    case "ollama-chat":
      return createOllamaChat(name, baseURL);
    default:
      throw new Error(`${protocol} is not declared`);
  }
}

/** @type {(tool: Tool, request: Request) => import("@tanstack/ai").Tool} */
function toolFor({ kind, name, parameters }, request) {
  /** @type {(input: unknown, context?: { toolCallId?: string }) => string} */
  const execute = (input, context) => {
    request.emit({ type: "tool_call", id: context?.toolCallId, name, input });
    return JSON.stringify(input);
  };
  switch (kind) {
    case "server":
      if (name !== "shell") return serverTool(request.protocol, name === "web_search");
      return { ...openaiTools.shellTool({ environment: { type: "container_auto" } }), execute };
    case "apply_patch":
      return { ...openaiTools.applyPatchTool(), execute: ({ operation }, context) => execute(operation, context) };
    case "shell":
      return { ...openaiTools.shellTool(), execute };
    case "local_shell":
      return { ...openaiTools.localShellTool(), execute };
    case "computer":
      return {
        ...openaiTools.computerUseTool({ type: "computer" }),
        execute: ({ actions, action }, context) => {
          execute(actions ?? action, context);
          return [SCREENSHOT];
        },
      };
    default:
      return { name, description: name, inputSchema: parameters, execute };
  }
}

/** @type {(protocol: Protocol, isSearch: boolean) => import("@tanstack/ai").Tool} */
function serverTool(protocol, isSearch) {
  if (protocol === "gemini") return isSearch ? geminiTools.googleSearchTool() : geminiTools.codeExecutionTool();
  if (protocol === "openai-responses") {
    return isSearch
      ? openaiTools.webSearchTool({ type: "web_search" })
      : openaiTools.codeInterpreterTool({ type: "code_interpreter", container: { type: "auto" } });
  }
  return isSearch
    ? anthropicTools.webSearchTool({ name: "web_search", type: "web_search_20250305" })
    : anthropicTools.codeExecutionTool({ name: "code_execution", type: "code_execution_20250825" });
}
