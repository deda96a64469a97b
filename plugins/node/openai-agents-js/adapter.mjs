// The OpenAI Agents SDK. The view is the loop of Runner.run: the first response, and the tools that it runs. A run has
// no finish reason, so one that returns says stop.
// Scope: its README calls it provider-agnostic, and both model classes take a client for any server. On Chat it reads
// only `reasoning`, and claims no provider's own fields or words, so the cases that rest on those are skipped.
// Modes: all. A run that throws gives back no result, so no follow-up is sent after it. Built-in tools and namespaces
// are for Responses only, and it has no custom tools and no local_shell.

import { serve } from "../harness.mjs";
import * as agents from "@openai/agents";
import OpenAI from "openai";
import { converse, MAX_STEPS, runTool, wireKeys } from "../application.mjs";

/** @import { Event, Feature, Request, Tool } from "../harness.mjs" */
/** @typedef {Pick<agents.RunResult<unknown, any>, "history" | "newItems" | "rawResponses">} Result */

/** @type {Feature[]} */
const COMMON = ["tools", "usage", "usage-details", "loop", "follow-up", "live", "cancel", "non-streamed"];
const UNCLAIMED = [
  "databricks",
  "deepseek",
  "gemini",
  "hebo-gateway",
  "minimax",
  "moonshot",
  "openrouter",
  "vercel-ai-gateway",
  "z-ai",
];

agents.setTracingDisabled(true);

await serve(
  {
    name: "openai-agents-js",
    library: "@openai/agents",
    view: "agent",
    features: {
      "openai-chat": COMMON,
      "openai-responses": [
        ...COMMON,
        "reasoning",
        "server-tools",
        "namespaces",
        "apply-patch",
        "shell",
        "hosted-shell",
        "computer",
      ],
    },
  },
  async function* (request) {
    // DashScope has a finish word of its own. What it asks of a history needs no knowledge of it.
    const isOwnWord = request.provider === "dashscope" && request.mode === "turn";
    if (request.protocol === "openai-chat" && (UNCLAIMED.includes(request.provider ?? "") || isOwnWord)) {
      yield { type: "skip", reason: `the SDK does not claim the fields and words that are ${request.provider}'s own` };
      return;
    }
    if (request.tools.some(({ kind }) => kind === "local_shell")) {
      yield { type: "skip", reason: "the SDK has no local_shell tool" };
      return;
    }
    const agent = agentFor(request);
    /** @type {agents.AgentInputItem[]} */
    let history = [];
    yield* converse(request, async function* (message, signal) {
      const result = yield* run(agent, [...history, agents.user(message)], request, signal);
      history = result.history;
      if (["turn", "live", "non-streamed"].includes(request.mode)) yield* firstTurn(result, request);
    });
  },
);

/**
 * Runs the agent until it stops. It asks again after a response with no message and no call, so a limit of one turn
 * would give that response an ending that the SDK never gives it.
 * @param {agents.Agent} agent
 * @param {agents.AgentInputItem[]} input
 * @param {Request} request
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<Event, Result>}
 */
async function* run(agent, input, { mode }, signal) {
  if (mode === "non-streamed") return await agents.run(agent, input, { maxTurns: MAX_STEPS });
  const result = await agents.run(agent, input, { maxTurns: MAX_STEPS, signal, stream: true });
  for await (const event of result) {
    if (event.type !== "raw_model_stream_event" || event.data.type !== "output_text_delta") continue;
    if (mode === "live" || mode === "cancel") yield { type: "text", text: event.data.delta };
  }
  await result.completed;
  return result;
}

/** @type {(result: Result, request: Request) => Generator<Event>} */
function* firstTurn({ newItems, rawResponses }, { mode }) {
  for (const item of newItems) {
    if (item.type !== "tool_call_output_item" || item.executionStatus === "executed") continue;
    yield { type: "tool_aborted", id: item.rawItem.callId };
  }
  for (const { output, usage } of rawResponses.slice(0, 1)) {
    for (const event of output.flatMap(contentOf)) if (event.type !== "text" || mode !== "live") yield event;
    yield {
      type: "usage",
      input_tokens: usage.inputTokens,
      output_tokens: usage.outputTokens,
      cached_tokens: usage.inputTokensDetails[0]?.cached_tokens,
      reasoning_tokens: usage.outputTokensDetails[0]?.reasoning_tokens,
    };
  }
  yield { type: "finish", reason: "stop" };
}

/** @type {(item: agents.AgentOutputItem) => Event[]} */
function contentOf(item) {
  if (item.type === "reasoning") {
    return [...item.content, ...(item.rawContent ?? [])].map(({ text }) => ({ type: "reasoning", text }));
  }
  if (item.type !== "message" || item.role !== "assistant") return [];
  return item.content.flatMap((part) => {
    if (part.type === "refusal") return [{ type: "text", text: part.refusal }];
    return part.type === "output_text" ? [{ type: "text", text: part.text }] : [];
  });
}

/** @param {Request} request */
function agentFor(request) {
  const client = new OpenAI({ baseURL: request.base_url, apiKey: request.api_key, maxRetries: 0 });
  const Model = request.protocol === "openai-chat" ? agents.OpenAIChatCompletionsModel : agents.OpenAIResponsesModel;
  const retry = { maxRetries: 1, backoff: { initialDelayMs: 0 }, policy: agents.retryPolicies.networkError() };
  const agent = new agents.Agent({
    name: "assistant",
    model: new Model(client, request.model),
    modelSettings: request.mode === "live" ? { retry } : {},
    tools: request.tools.flatMap((offered) => toolsFor(offered, request)),
  });
  // A computer is told of one action at a time. This hook shows the call that is being run.
  agent.on("agent_tool_start", (_context, _tool, { toolCall: call }) => {
    if (call.type !== "computer_call") return;
    runTool(request, { id: call.callId, name: "computer", input: call.actions ?? call.action });
  });
  return agent;
}

/** @type {(tool: Tool, request: Request) => readonly agents.Tool[]} */
function toolsFor({ kind, name, namespace, parameters }, request) {
  switch (kind) {
    case "server":
      if (name === "shell") return [agents.shellTool({ environment: { type: "container_auto" } })];
      return [name === "web_search" ? agents.webSearchTool() : agents.codeInterpreterTool()];
    case "shell": {
      /** @param {agents.ShellAction} action */
      const run = async (action) => {
        runTool(request, { name, input: wireKeys(action) });
        return { output: [] };
      };
      return [agents.shellTool({ shell: { run } })];
    }
    case "apply_patch": {
      /** @param {agents.ApplyPatchOperation} operation */
      const apply = async (operation) => ({ output: runTool(request, { name, input: wireKeys(operation) }) });
      return [agents.applyPatchTool({ editor: { createFile: apply, updateFile: apply, deleteFile: apply } })];
    }
    case "computer":
      return [agents.computerTool({ name, computer: idleComputer() })];
    default: {
      const tools = [
        agents.tool({
          name,
          description: name,
          strict: false,
          parameters: { ...parameters, required: [], additionalProperties: true },
          execute: (input, _context, details) => runTool(request, { id: details?.toolCall?.callId, name, input }),
        }),
      ];
      return namespace ? agents.toolNamespace({ name: namespace, description: namespace, tools }) : tools;
    }
  }
}

/** @returns {agents.Computer} */
function idleComputer() {
  const idle = async () => {};
  const pointer = { click: idle, doubleClick: idle, scroll: idle, move: idle, drag: idle };
  return { ...pointer, type: idle, keypress: idle, wait: idle, screenshot: async () => "AAAA" };
}
