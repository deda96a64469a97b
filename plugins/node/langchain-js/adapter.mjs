// LangChain.js. The view is the loop of createAgent().stream(): the first message, and the tools that it runs.
// Scope: the page of ChatOpenAI offers it for other servers of Chat, but claims none of their own fields or words, and
// so no reasoning. The other classes each stand for one vendor.
// Modes: all, but ChatOllama and ChatMistralAI always stream here. A run that throws gives back no messages, so no
// follow-up is sent after it. The agent cannot offer one of its own tools in a namespace. Its computer tool is the
// preview, which has no batches of actions, and its shell has no container.

import { serve } from "../harness.mjs";
import { BedrockRuntimeClient } from "@aws-sdk/client-bedrock-runtime";
import { ChatAnthropic, tools as anthropicTools } from "@langchain/anthropic";
import { ChatBedrockConverse } from "@langchain/aws";
import { ChatGoogle } from "@langchain/google";
import { ChatMistralAI } from "@langchain/mistralai";
import { ChatOllama } from "@langchain/ollama";
import { ChatOpenAI, customTool, tools as openaiTools } from "@langchain/openai";
import { NodeHttpHandler } from "@smithy/node-http-handler";
import { createAgent, createMiddleware, HumanMessage, modelRetryMiddleware, tool, ToolMessage } from "langchain";
import { converse, runTool } from "../application.mjs";

/** @import { AgentMiddleware, AIMessage, BaseMessage } from "langchain" */
/** @import { Event, Feature, Request, Tool } from "../harness.mjs" */

/** @type {Feature[]} */
const STREAMED = ["tools", "usage", "loop", "follow-up", "live", "cancel"];
/** @type {Feature[]} */
const COMMON = [...STREAMED, "usage-details", "non-streamed"];
const LOOPING = ["loop", "follow-up", "cancel"];
const WITH_OWN_PACKAGE = ["cerebras", "deepseek", "groq", "openrouter"];
const UNCLAIMED = ["databricks", "gemini", "hebo-gateway", "minimax", "moonshot", "vercel-ai-gateway", "z-ai"];

// Any of these would send traces to LangSmith.
for (const name of Object.keys(process.env)) if (/^LANG(SMITH|CHAIN)_/.test(name)) delete process.env[name];

await serve(
  {
    name: "langchain-js",
    library: "langchain",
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
      "mistral-chat": STREAMED,
      "openai-responses": [...COMMON, "reasoning", "server-tools", "custom-tools", "apply-patch", "shell"],
      "anthropic-messages": [...COMMON, "reasoning", "server-tools"],
      gemini: [...COMMON, "reasoning", "server-tools"],
      "bedrock-converse": [...COMMON, "reasoning"],
      "ollama-chat": [...STREAMED, "reasoning"],
    },
  },
  async function* (request) {
    const reason = reasonToSkip(request);
    if (reason) {
      yield { type: "skip", reason };
      return;
    }
    /** @type {BaseMessage[]} */
    let messages = [];
    yield* converse(request, async function* (message, signal) {
      messages = yield* run(request, [...messages, new HumanMessage(message)], signal);
      if (!LOOPING.includes(request.mode)) yield* translate(messages, request);
    });
  },
);

/** @param {Request} request */
function reasonToSkip({ protocol, provider, mode }) {
  if (protocol !== "openai-chat") return undefined;
  if (WITH_OWN_PACKAGE.includes(provider ?? "")) {
    return `a user would pick the package for ${provider}, which is not installed`;
  }
  // DashScope has a finish word of its own. What it asks of a history needs no knowledge of it.
  if (UNCLAIMED.includes(provider ?? "") || (provider === "dashscope" && mode === "turn")) {
    return `ChatOpenAI does not claim the fields and words that are ${provider}'s own`;
  }
  return undefined;
}

/**
 * Runs the agent on a history, and returns the new one.
 * @type {(request: Request, messages: BaseMessage[], signal: AbortSignal) => AsyncGenerator<Event, BaseMessage[]>}
 */
async function* run(request, messages, signal) {
  const agent = agentFor(request);
  if (request.mode === "non-streamed") return (await agent.invoke({ messages })).messages;
  let shownId;
  // "messages" makes the model stream, as it does for an application that shows tokens.
  for await (const [kind, data] of await agent.stream({ messages }, { streamMode: ["messages", "values"], signal })) {
    if (kind === "values") {
      messages = data.messages;
    } else if (request.mode === "live" || request.mode === "cancel") {
      const [chunk] = data;
      if (chunk.type !== "ai" || !chunk.text) continue;
      // Chunks belong to a message by their id. A retry is a new message, and the agent keeps only that one.
      if (shownId && chunk.id !== shownId) yield { type: "discard" };
      shownId = chunk.id;
      yield { type: "text", text: chunk.text };
    }
  }
  return messages;
}

/** @type {(messages: BaseMessage[], request: Request) => Generator<Event>} */
function* translate([_prompt, answer, ...results], request) {
  const message = /** @type {AIMessage} */ (answer);
  if (request.mode !== "live") yield { type: "text", text: message.text };
  for (const block of message.contentBlocks) {
    if (block.type === "reasoning") yield { type: "reasoning", text: block.reasoning };
    if (block.type === "refusal") yield { type: "text", text: String(block.refusal) };
  }
  for (const { id } of message.invalid_tool_calls ?? []) yield { type: "tool_aborted", id };
  for (const result of results) {
    if (ToolMessage.isInstance(result) && result.status === "error")
      yield { type: "tool_aborted", id: result.tool_call_id };
  }
  const usage = message.usage_metadata;
  if (usage) {
    yield {
      type: "usage",
      input_tokens: usage.input_tokens,
      output_tokens: usage.output_tokens,
      cached_tokens: usage.input_token_details?.cache_read,
      reasoning_tokens: usage.output_token_details?.reasoning,
    };
  }
  if (message.response_metadata.error) yield { type: "failure", error: message.response_metadata.error };
  yield { type: "finish", reason: finishReason(message, request) };
}

/**
 * The message that an agent streams from Chat or Mistral never has a finish reason, so a run that returns says stop.
 * ChatGoogle and ChatBedrockConverse have no normalised one.
 * @type {(message: any, request: Request) => string | undefined}
 */
function finishReason({ response_metadata: metadata, additional_kwargs: extras }, { protocol }) {
  switch (protocol) {
    case "openai-chat":
      return metadata.normalized_finish_reason ?? "stop";
    case "mistral-chat":
      return metadata.finishReason ?? "stop";
    case "gemini":
      return extras.finishReason;
    case "bedrock-converse":
      return metadata.messageStop?.stopReason ?? metadata.stopReason;
    default:
      return metadata.normalized_finish_reason;
  }
}

/** @param {Request} request */
function agentFor(request) {
  const endAfterOneTurn = createMiddleware({
    name: "EndAfterOneTurn",
    beforeModel: { canJumpTo: ["end"], hook: ({ messages }) => (messages.length > 1 ? { jumpTo: "end" } : undefined) },
  });
  /** @type {AgentMiddleware[]} */
  const middleware = LOOPING.includes(request.mode) ? [] : [endAfterOneTurn];
  if (request.mode === "live") middleware.push(modelRetryMiddleware({ initialDelayMs: 0, onFailure: "error" }));
  const tools = request.tools.map((offered) => toolFor(offered, request));
  return createAgent({ model: modelFor(request), tools, middleware });
}

/** @param {Request} request */
function modelFor({ protocol, base_url: url, api_key: apiKey, model }) {
  const common = { model, apiKey, maxRetries: 0 };
  switch (protocol) {
    case "mistral-chat":
      return new ChatMistralAI({ ...common, serverURL: url });
    case "anthropic-messages":
      // It expects thinking blocks only if it asked for them.
      return new ChatAnthropic({ ...common, anthropicApiUrl: url, thinking: { type: "adaptive" } });
    case "gemini":
      return new ChatGoogle({ ...common, endpoint: url, platformType: "gai" });
    case "ollama-chat":
      return new ChatOllama({ model, baseUrl: url, maxRetries: 0 });
    case "bedrock-converse": {
      const account = { region: "us-east-1", credentials: { accessKeyId: apiKey, secretAccessKey: apiKey } };
      // Its own client speaks only HTTP/2 over TLS.
      const requestHandler = new NodeHttpHandler();
      const client = new BedrockRuntimeClient({ ...account, endpoint: url, requestHandler, maxAttempts: 1 });
      return new ChatBedrockConverse({ ...account, model, client, maxRetries: 0 });
    }
    default:
      return new ChatOpenAI({
        ...common,
        configuration: { baseURL: url },
        useResponsesApi: protocol === "openai-responses",
      });
  }
}

/** @type {(tool: Tool, request: Request) => any} */
function toolFor({ kind, name, parameters }, request) {
  /** @type {(input: unknown, runtime?: any) => string} */
  const execute = (input, runtime) => runTool(request, { id: runtime?.toolCall?.id, name, input });
  switch (kind) {
    case "function":
      return tool(execute, { name, description: name, schema: parameters });
    case "server":
      return serverTool(request.protocol, name === "web_search");
    case "custom":
      return customTool(async (input) => execute(input), { name, description: name });
    case "apply_patch":
      return openaiTools.applyPatch({ execute });
    case "local_shell":
      return openaiTools.localShell({ execute });
    case "shell":
      return openaiTools.shell({
        execute: (action) => {
          execute(action);
          return { output: [] };
        },
      });
  }
}

/** @type {(protocol: string, isSearch: boolean) => object} */
function serverTool(protocol, isSearch) {
  if (protocol === "gemini") return isSearch ? { googleSearch: {} } : { codeExecution: {} };
  if (protocol === "openai-responses") return isSearch ? openaiTools.webSearch() : openaiTools.codeInterpreter();
  return isSearch ? anthropicTools.webSearch_20250305() : anthropicTools.codeExecution_20250825();
}
