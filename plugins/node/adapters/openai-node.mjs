// The OpenAI SDK. The view is the final result of its stream helpers: chat.completions.stream and responses.stream.
// Reasoning is no part of its Chat types.
// Scope: its README promises OpenAI's REST API, from whose specification it is generated.

import { serve } from "../harness.mjs";
import OpenAI from "openai";

/** @import { Event, Request, Tool } from "../harness.mjs" */

await serve(
  {
    name: "openai-node",
    library: "openai",
    view: "result",
    scope: "vendor",
    features: {
      "openai-chat": ["tools", "usage", "custom-tools"],
      "openai-responses": ["tools", "reasoning", "usage", "custom-tools", "apply-patch", "shell", "computer"],
    },
  },
  async function* (request) {
    const client = new OpenAI({ baseURL: request.base_url, apiKey: request.api_key, maxRetries: 0 });
    yield* request.protocol === "openai-chat" ? chat(client, request) : responses(client, request);
  },
);

/** @type {(client: OpenAI, request: Request) => AsyncGenerator<Event>} */
async function* chat(client, request) {
  const stream = client.chat.completions.stream({
    model: request.model,
    messages: [{ role: "user", content: request.prompt }],
    tools: request.tools.map(({ kind, name, parameters }) =>
      kind === "custom" ? { type: "custom", custom: { name } } : { type: "function", function: { name, parameters } },
    ),
    stream_options: { include_usage: true },
  });
  const { choices, usage } = await stream.finalChatCompletion();
  const [choice] = choices;
  yield { type: "text", text: choice?.message.content ?? "" };
  yield { type: "text", text: choice?.message.refusal ?? "" };
  /** @type {OpenAI.ChatCompletionMessageToolCall[]} */
  const calls = choice?.message.tool_calls ?? [];
  for (const call of calls) {
    yield call.type === "custom"
      ? { type: "tool_call", id: call.id, name: call.custom.name, input: call.custom.input }
      : { type: "tool_call", id: call.id, name: call.function.name, raw: call.function.arguments };
  }
  const legacy = choice?.message.function_call;
  if (legacy) yield { type: "tool_call", id: null, name: legacy.name, raw: legacy.arguments };
  if (usage) yield { type: "usage", input_tokens: usage.prompt_tokens, output_tokens: usage.completion_tokens };
  yield { type: "finish", reason: choice?.finish_reason };
}

/** @type {(client: OpenAI, request: Request) => AsyncGenerator<Event>} */
async function* responses(client, request) {
  const tools = request.tools.map(responsesTool);
  const stream = client.responses.stream({ model: request.model, input: request.prompt, tools });
  const { output, usage, error, status, incomplete_details } = await stream.finalResponse();
  for (const item of output) yield* itemEvents(item, status === "completed");
  if (usage) yield { type: "usage", input_tokens: usage.input_tokens, output_tokens: usage.output_tokens };
  yield error
    ? { type: "failure", message: JSON.stringify(error) }
    : { type: "finish", reason: incomplete_details?.reason ?? status };
}

/** @type {(tool: Tool) => OpenAI.Responses.Tool} */
function responsesTool({ kind, name, parameters }) {
  if (kind === "function") return { type: kind, name, parameters, strict: false };
  return kind === "custom" ? { type: kind, name } : { type: kind };
}

/** @type {(item: OpenAI.Responses.ResponseOutputItem, completed: boolean) => Generator<Event>} */
function* itemEvents(item, completed) {
  switch (item.type) {
    case "message":
      for (const part of item.content) yield { type: "text", text: part.type === "refusal" ? part.refusal : part.text };
      break;
    case "reasoning":
      for (const { text } of [...(item.summary ?? []), ...(item.content ?? [])]) yield { type: "reasoning", text };
      break;
    case "function_call":
      // OpenAI leaves a whole call in progress while a program on the server waits for its result.
      yield completed && item.status === "in_progress"
        ? { type: "tool_call", id: item.call_id, name: item.name, raw: item.arguments ?? null }
        : call(item, item.name, { raw: item.arguments ?? null });
      break;
    case "custom_tool_call":
      yield call(item, item.name, { input: item.input });
      break;
    case "apply_patch_call":
      yield call(item, "apply_patch", { input: item.operation });
      break;
    case "shell_call":
      // The server runs those in a container itself.
      if (item.environment?.type !== "container_reference") yield call(item, "shell", { input: item.action });
      break;
    case "computer_call":
      yield call(item, "computer", { input: item.actions ?? item.action });
      break;
    case "local_shell_call":
      yield call(item, "local_shell", { input: item.action });
  }
}

/** @type {(item: { call_id: string, status?: string }, name: string, given: { raw: string } | { input: unknown }) => Event} */
function call({ call_id: id, status }, name, given) {
  const unfinished = status === "in_progress" || status === "incomplete";
  return unfinished ? { type: "tool_aborted", id } : { type: "tool_call", id, name, ...given };
}
