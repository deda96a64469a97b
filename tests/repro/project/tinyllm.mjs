// A small client for Chat Completions. FAULTS names what it does wrong, and the tests rewrite that line.
const FAULTS = [];

export async function read(pieces) {
  const decoder = new TextDecoder();
  let body = "";
  for await (const piece of pieces) body += decoder.decode(piece, { stream: !FAULTS.includes("decodes-each-read") });
  const message = { role: "assistant", content: "" };
  const calls = [];
  let reason;
  for (const line of body.split("\n").filter((line) => line.startsWith("data: {"))) {
    const { choices } = JSON.parse(line.slice(6));
    for (const { delta, finish_reason } of FAULTS.includes("indexes-choices") ? [choices[0]] : choices) {
      message.content += delta.content ?? "";
      if ("reasoning_content" in delta && !FAULTS.includes("drops-reasoning"))
        message.reasoning_content = (message.reasoning_content ?? "") + (delta.reasoning_content ?? "");
      for (const { index, id, function: part } of delta.tool_calls ?? []) {
        calls[index] ??= { id, type: "function", function: { name: part.name, arguments: "" } };
        calls[index].function.arguments += part.arguments ?? "";
      }
      reason = finish_reason ?? reason;
    }
  }
  if (!reason && FAULTS.includes("hangs")) await new Promise(() => setInterval(() => {}, 50));
  if (!reason && FAULTS.includes("supplies-stop")) reason = "stop";
  if (!reason && FAULTS.includes("rejects-a-cut")) throw new Error("the stream was cut");
  if (!reason && FAULTS.includes("trips-on-a-cut")) reason = reason.word;
  if (!reason && FAULTS.includes("exits")) process.exit(1);
  if (FAULTS.includes("adds-a-key")) message.name = "tiny";
  if (FAULTS.includes("sends-an-empty-list") || (calls.length && reason)) message.tool_calls = calls;
  return { message, reason };
}

export async function chat(baseUrl, model, messages, tools, run, steps = 1) {
  if (FAULTS.includes("broken")) throw new Error("this release cannot do anything");
  const turns = [];
  do {
    const body = JSON.stringify({ model, stream: true, messages, tools });
    turns.push(await read((await fetch(`${baseUrl}/chat/completions`, { method: "POST", body })).body));
    messages.push(turns.at(-1).message);
    for (const { id, function: call } of turns.at(-1).message.tool_calls ?? [])
      messages.push({ role: "tool", tool_call_id: id, content: run(id, call.name, JSON.parse(call.arguments)) });
  } while (messages.at(-1).role === "tool" && turns.length < steps);
  return turns[0];
}
