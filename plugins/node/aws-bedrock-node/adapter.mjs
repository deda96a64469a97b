// AWS's Bedrock Runtime client. The view is its events: those of ConverseStreamCommand.
// Scope: its README offers it for Amazon Bedrock alone.
// Modes: it leaves joining a call's input to its caller, and builds no message from a stream. So it cannot do `loop` or
// `follow-up`: the history would be all the adapter's work. An abort signal cancels.
// Its default handler speaks only HTTP/2 and the replay only HTTP/1.1, so it gets AWS's own handler for that.

import { serve } from "../harness.mjs";
import { BedrockRuntimeClient, ConverseCommand, ConverseStreamCommand } from "@aws-sdk/client-bedrock-runtime";
import { NodeHttpHandler } from "@smithy/node-http-handler";

/** @import { ConverseCommandInput, ConverseStreamOutput, TokenUsage } from "@aws-sdk/client-bedrock-runtime" */
/** @import { Event, Request } from "../harness.mjs" */

await serve(
  {
    name: "aws-bedrock-node",
    library: "@aws-sdk/client-bedrock-runtime",
    view: "events",
    scope: "vendor",
    features: {
      "bedrock-converse": ["tools", "reasoning", "usage", "usage-details", "live", "cancel", "non-streamed"],
    },
  },
  async function* (request) {
    const client = new BedrockRuntimeClient({
      endpoint: request.base_url,
      region: "us-east-1",
      credentials: { accessKeyId: request.api_key, secretAccessKey: request.api_key },
      requestHandler: new NodeHttpHandler(),
      maxAttempts: request.mode === "live" ? 2 : 1,
    });
    try {
      yield* (request.mode === "non-streamed" ? reply : stream)(client, request);
    } finally {
      client.destroy();
    }
  },
);

/** @type {(request: Request) => ConverseCommandInput} */
function inputFor({ model, prompt, tools }) {
  const specs = tools.map(({ name, parameters }) => ({
    toolSpec: { name, inputSchema: { json: /** @type {any} */ (parameters) } },
  }));
  return {
    modelId: model,
    messages: [{ role: "user", content: [{ text: prompt }] }],
    toolConfig: specs.length ? { tools: specs } : undefined,
  };
}

/** @type {(client: BedrockRuntimeClient, request: Request) => AsyncGenerator<Event>} */
async function* stream(client, request) {
  const stop = new AbortController();
  const response = await client.send(new ConverseStreamCommand(inputFor(request)), { abortSignal: stop.signal });
  /** @type {Set<number | undefined>} The blocks of the tools that the server runs itself. */
  const ofServer = new Set();
  let reason;
  for await (const event of response.stream ?? []) {
    if (event.contentBlockStart?.start?.toolUse?.type === "server_tool_use") {
      ofServer.add(event.contentBlockStart.contentBlockIndex);
    }
    yield* contentOf(event, ofServer);
    if (event.metadata?.usage) yield usageOf(event.metadata.usage);
    reason = event.messageStop?.stopReason ?? reason;
    if (request.mode === "cancel" && event.contentBlockDelta?.delta?.text && !stop.signal.aborted) {
      stop.abort();
      yield { type: "cancelled" };
    }
  }
  yield { type: "finish", reason };
}

/** @type {(event: ConverseStreamOutput, ofServer: Set<number | undefined>) => Generator<Event>} */
function* contentOf({ contentBlockStart, contentBlockDelta }, ofServer) {
  const index = (contentBlockStart ?? contentBlockDelta)?.contentBlockIndex;
  if (ofServer.has(index)) return;
  const call = contentBlockStart?.start?.toolUse;
  const delta = contentBlockDelta?.delta;
  if (call) yield { type: "tool_delta", index, id: call.toolUseId, name: call.name };
  if (delta?.toolUse) yield { type: "tool_delta", index, arguments: delta.toolUse.input };
  if (delta?.text) yield { type: "text", text: delta.text };
  if (delta?.reasoningContent?.text) yield { type: "reasoning", text: delta.reasoningContent.text };
}

/** @type {(client: BedrockRuntimeClient, request: Request) => AsyncGenerator<Event>} */
async function* reply(client, request) {
  const { output, usage, stopReason } = await client.send(new ConverseCommand(inputFor(request)));
  for (const { text, reasoningContent, toolUse } of output?.message?.content ?? []) {
    if (text) yield { type: "text", text };
    if (reasoningContent?.reasoningText?.text) yield { type: "reasoning", text: reasoningContent.reasoningText.text };
    if (toolUse && toolUse.type !== "server_tool_use") {
      yield { type: "tool_call", id: toolUse.toolUseId, name: toolUse.name, input: toolUse.input };
    }
  }
  if (usage) yield usageOf(usage);
  yield { type: "finish", reason: stopReason };
}

/**
 * Bedrock counts what a cache read or wrote apart from the rest of the input.
 * @type {(usage: TokenUsage) => Event}
 */
function usageOf({ inputTokens, outputTokens, cacheReadInputTokens, cacheWriteInputTokens }) {
  const cache = (cacheReadInputTokens ?? 0) + (cacheWriteInputTokens ?? 0);
  return {
    type: "usage",
    input_tokens: cache ? (inputTokens ?? 0) + cache : inputTokens,
    output_tokens: outputTokens,
    cached_tokens: cacheReadInputTokens,
  };
}
