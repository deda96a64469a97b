// The Google Gen AI SDK. The view is its events: the chunks of models.generateContentStream.
// Scope: its README offers it for Google's own APIs alone.
// Modes: all. loop, follow-up and cancel use a chat session with automatic function calling. The protocol has no
// namespaces.

import { serve } from "../harness.mjs";
import { GoogleGenAI } from "@google/genai";
import { converse, runTool } from "../application.mjs";

/** @import { CallableTool, GenerateContentConfig, GenerateContentResponse } from "@google/genai" */
/** @import { Event, Feature, Request, Tool } from "../harness.mjs" */

/** @type {Feature[]} */
const MODES = ["loop", "follow-up", "live", "cancel", "non-streamed"];

await serve(
  {
    name: "google-genai-node",
    library: "@google/genai",
    view: "events",
    scope: "vendor",
    features: { gemini: ["tools", "server-tools", "reasoning", "usage", "usage-details", ...MODES] },
  },
  async function* (request) {
    const { base_url: baseUrl, api_key: apiKey, model, mode } = request;
    const httpOptions = mode === "live" ? { baseUrl, retryOptions: { initialDelay: 0 } } : { baseUrl };
    // Without vertexai: false, the environment can send it looking for cloud credentials.
    const client = new GoogleGenAI({ vertexai: false, apiKey, httpOptions });
    if (["loop", "follow-up", "cancel"].includes(mode)) {
      yield* chat(client, request);
      return;
    }
    const config = configFor(request, (offered) => ({ functionDeclarations: [declarationOf(offered)] }));
    const parameters = { model, contents: request.prompt, config };
    yield* translate(
      mode === "non-streamed"
        ? [await client.models.generateContent(parameters)]
        : await client.models.generateContentStream(parameters),
    );
  },
);

/** @type {(client: GoogleGenAI, request: Request) => AsyncGenerator<Event>} */
function chat(client, request) {
  const config = configFor(request, (offered) => callable(offered, request));
  const session = client.chats.create({ model: request.model });
  return converse(request, async function* (message, abortSignal) {
    const chunks = await session.sendMessageStream({ message, config: { ...config, abortSignal } });
    // The library runs the calls, so they are reported from the tools.
    for await (const event of translate(chunks)) if (event.type !== "tool_call") yield event;
  });
}

/** @type {(chunks: AsyncIterable<GenerateContentResponse> | GenerateContentResponse[]) => AsyncGenerator<Event>} */
async function* translate(chunks) {
  let reason;
  for await (const { candidates, usageMetadata: usage, promptFeedback } of chunks) {
    for (const { text, thought, functionCall: call } of candidates?.[0]?.content?.parts ?? []) {
      if (text) yield { type: thought ? "reasoning" : "text", text };
      if (call) yield { type: "tool_call", id: call.id, name: call.name, input: call.args ?? {} };
    }
    if (usage) {
      const { thoughtsTokenCount: thoughts, candidatesTokenCount: answer } = usage; // it counts them apart
      yield {
        type: "usage",
        input_tokens: usage.promptTokenCount,
        output_tokens: thoughts ? thoughts + (answer ?? 0) : answer,
        cached_tokens: usage.cachedContentTokenCount,
        reasoning_tokens: thoughts,
      };
    }
    reason = promptFeedback?.blockReason || candidates?.[0]?.finishReason || reason;
  }
  yield { type: "finish", reason };
}

/** @type {(request: Request, offer: (tool: Tool) => object) => GenerateContentConfig} */
function configFor({ tools }, offer) {
  const hasServerTool = tools.some(({ kind }) => kind === "server");
  return {
    tools: tools.map((tool) => (tool.kind === "server" ? serverTool(tool.name) : offer(tool))),
    ...(hasServerTool && { toolConfig: { includeServerSideToolInvocations: true } }),
  };
}

/** @param {string} name */
function serverTool(name) {
  return name === "web_search" ? { googleSearch: {} } : { codeExecution: {} };
}

/** @param {Tool} tool */
function declarationOf({ name, parameters }) {
  return { name, parametersJsonSchema: parameters };
}

/**
 * The tool writes its own responses, so it is the one to give each the id of its call.
 * @type {(tool: Tool, request: Request) => CallableTool}
 */
function callable(tool, request) {
  return {
    tool: async () => ({ functionDeclarations: [declarationOf(tool)] }),
    callTool: async (calls) =>
      calls.map(({ id, name, args }) => {
        const output = runTool(request, { id, name, input: args ?? {} });
        return { functionResponse: { id, name, response: { output } } };
      }),
  };
}
