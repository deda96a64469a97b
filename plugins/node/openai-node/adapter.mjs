// The OpenAI SDK. The view is the final result of its stream helpers: chat.completions.stream and responses.stream.
// Reasoning is no part of its Chat types.
// Scope: its README promises OpenAI's REST API, from whose specification it is generated.
// Modes: all. The delay of its retries cannot be set. Its only loop is runTools, for Chat and functions. Elsewhere the
// loop is the application's, which answers every call, and sends back what the SDK gave it.

import { serve } from "../harness.mjs";
import OpenAI from "openai";
import { toResponseInputItems } from "openai/lib/responses/ResponseInputItems";

/** @import { Event, Feature, Request, Tool } from "../harness.mjs" */
/** @typedef {(client: OpenAI, request: Request, history: any[]) => AsyncGenerator<Event, object[]>} Turn */

const LOOPING = ["loop", "follow-up", "cancel"];
/** @type {Feature[]} */
const MODES = ["loop", "follow-up", "live", "cancel", "non-streamed"];
/** @type {Feature[]} */
const COMMON = ["tools", "custom-tools", "usage", "usage-details", ...MODES];

await serve(
  {
    name: "openai-node",
    library: "openai",
    view: "result",
    scope: "vendor",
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
    const { base_url: baseURL, api_key: apiKey, mode } = request;
    const client = new OpenAI({ baseURL, apiKey, maxRetries: mode === "live" ? 1 : 0 });
    const history = [{ role: "user", content: request.prompt }];
    yield* ask(client, request, history);
    if (mode !== "follow-up") return;
    yield { type: "follow_up" };
    yield* ask(client, request, [...history, { role: "user", content: request.follow_up }]);
  },
);

/** @type {(client: OpenAI, request: Request, history: any[]) => AsyncGenerator<Event>} */
async function* ask(client, request, history) {
  const isChat = request.protocol === "openai-chat";
  const loops = LOOPING.includes(request.mode);
  if (isChat && loops && request.tools.every(({ kind }) => kind === "function"))
    return runTools(client, request, history);
  for (let step = 0; step < (loops ? 3 : 1); step++) {
    const results = yield* (isChat ? chat : responses)(client, request, history);
    if (!results.length) break;
    history.push(...results);
  }
}

/** @type {(client: OpenAI, request: Request, history: any[]) => Promise<void>} */
async function runTools(client, request, history) {
  const tools = request.tools.map(({ name, parameters }) => {
    /** @param {object} input */
    const run = (input) => {
      request.emit({ type: "tool_call", id: null, name, input });
      return JSON.stringify(input);
    };
    const runnable = { name, description: name, parameters, parse: JSON.parse, function: run };
    return { type: /** @type {const} */ ("function"), function: runnable };
  });
  const runner = client.chat.completions.runTools({ model: request.model, messages: history, tools, stream: true });
  await runner.on("content", (text) => show(text, request, runner)).done();
  history.splice(0, history.length, ...runner.messages);
}

/** @type {(text: string, request: Request, stream: { controller: AbortController, abort(): void }) => void} */
function show(text, request, stream) {
  if (request.mode === "live" || request.mode === "cancel") request.emit({ type: "text", text });
  if (request.mode !== "cancel" || stream.controller.signal.aborted) return;
  stream.abort();
  request.emit({ type: "cancelled" });
}

/**
 * Reports one turn, adds it to the history, and returns the results of its calls.
 * @type {Turn}
 */
async function* chat(client, request, messages) {
  /** @type {OpenAI.ChatCompletionTool[]} */
  const tools = request.tools.map(({ kind, name, parameters }) =>
    kind === "custom" ? { type: "custom", custom: { name } } : { type: "function", function: { name, parameters } },
  );
  const body = { model: request.model, messages, tools };
  const streamed = () => {
    const stream = client.chat.completions.stream({ ...body, stream_options: { include_usage: true } });
    return stream.on("content", (text) => show(text, request, stream)).finalChatCompletion();
  };
  const { choices, usage } = await (request.mode === "non-streamed"
    ? client.chat.completions.create(body)
    : streamed());
  const [choice] = choices;
  if (request.mode !== "live") yield { type: "text", text: choice?.message.content ?? "" };
  yield { type: "text", text: choice?.message.refusal ?? "" };
  /** @type {OpenAI.ChatCompletionMessageToolCall[]} */
  const calls = choice?.message.tool_calls ?? [];
  const isCut = choice?.finish_reason === "length" || choice?.finish_reason === "content_filter";
  const results = [];
  for (const call of calls) {
    /** @type {Event} */
    let event =
      call.type === "custom"
        ? { type: "tool_call", id: call.id, name: call.custom.name, input: call.custom.input }
        : { type: "tool_call", id: call.id, name: call.function.name, raw: call.function.arguments };
    // Like runTools, the application's loop runs nothing from a turn that was cut.
    if (isCut && LOOPING.includes(request.mode)) event = { type: "tool_aborted", id: call.id };
    yield event;
    results.push({ role: "tool", tool_call_id: call.id, content: outputOf(event) });
  }
  // Some servers send one call in both forms.
  const legacy = !choice?.message.tool_calls?.length && choice?.message.function_call;
  if (legacy) yield { type: "tool_call", id: null, name: legacy.name, raw: legacy.arguments };
  if (usage) {
    yield {
      type: "usage",
      input_tokens: usage.prompt_tokens,
      output_tokens: usage.completion_tokens,
      cached_tokens: usage.prompt_tokens_details?.cached_tokens,
      reasoning_tokens: usage.completion_tokens_details?.reasoning_tokens,
    };
  }
  yield { type: "finish", reason: choice?.finish_reason };
  if (choice) messages.push(choice.message);
  return results;
}

/** @type {Turn} */
async function* responses(client, request, input) {
  const body = { model: request.model, input, tools: request.tools.map(responsesTool) };
  const streamed = () => {
    const stream = client.responses.stream(body);
    return stream.on("response.output_text.delta", ({ delta }) => show(delta, request, stream)).finalResponse();
  };
  const response = await (request.mode === "non-streamed" ? client.responses.create(body) : streamed());
  const { output, usage, error, status, incomplete_details } = response;
  const results = [];
  for (const item of output) {
    for (const event of itemEvents(item, status === "completed")) {
      if (event.type !== "text" || request.mode !== "live") yield event;
      if (event.type === "tool_call" || event.type === "tool_aborted") results.push(resultItem(item.type, event));
    }
  }
  if (usage) {
    yield {
      type: "usage",
      input_tokens: usage.input_tokens,
      output_tokens: usage.output_tokens,
      cached_tokens: usage.input_tokens_details?.cached_tokens,
      reasoning_tokens: usage.output_tokens_details?.reasoning_tokens,
    };
  }
  yield error
    ? { type: "failure", message: JSON.stringify(error) }
    : { type: "finish", reason: incomplete_details?.reason ?? status };
  if (!LOOPING.includes(request.mode)) return [];
  input.push(...toResponseInputItems(output));
  return results;
}

/** @type {(tool: Tool) => OpenAI.Responses.Tool} */
function responsesTool({ kind, name, namespace, parameters }) {
  if (kind === "server") {
    if (name === "shell") return { type: name, environment: { type: "container_auto" } };
    return name === "web_search" ? { type: name } : { type: "code_interpreter", container: { type: "auto" } };
  }
  if (kind !== "function") return kind === "custom" ? { type: kind, name } : { type: kind };
  const tool = { type: kind, name, parameters, strict: false };
  return namespace ? { type: "namespace", name: namespace, description: namespace, tools: [tool] } : tool;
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

/** @type {(event: Event) => string} */
function outputOf(event) {
  if (event.type !== "tool_call") return "The call was not finished.";
  return "raw" in event ? event.raw || "{}" : JSON.stringify(event.input);
}

/** @type {(callType: string, event: Event & { id?: unknown }) => object} */
function resultItem(callType, event) {
  const fields = {
    apply_patch_call: { status: "completed" },
    shell_call: { output: [] },
    computer_call: { output: { type: "computer_screenshot", file_id: "file_1" } },
  }[callType];
  return { type: `${callType}_output`, call_id: event.id, ...(fields ?? { output: outputOf(event) }) };
}
