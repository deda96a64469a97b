// A child on the harness of 0.1.0, for a client that reads only text.
import { serve } from "./harness.mjs";

await serve({ name: "old-child", features: { "openai-chat": ["tools"] } }, async function* (request) {
  const body = JSON.stringify({ model: request.model, messages: [{ role: "user", content: "Hi" }], stream: true });
  const response = await fetch(request.base_url + request.path, { method: "POST", body });
  for (const [data] of (await response.text()).matchAll(/{.*}/g)) {
    const [choice] = JSON.parse(data).choices;
    if (choice?.delta.content) yield { type: "text", text: choice.delta.content };
    if (choice?.finish_reason) yield { type: "finish", reason: choice.finish_reason };
  }
});
