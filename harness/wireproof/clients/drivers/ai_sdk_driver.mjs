// Vercel's AI SDK on its OpenAI-compatible provider. Its telemetry is opt-in, and stays off.
import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import { isDeepStrictEqual } from "node:util";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { generateText, stepCountIs, streamText } from "ai";
import { z } from "zod";

async function converse(task, runTool) {
  const provider = createOpenAICompatible({ name: "wireproof", baseURL: task.base_url, apiKey: task.api_key });
  const tools = task.tools.map(({ name, description, parameters }) => [
    name,
    { description, inputSchema: z.fromJSONSchema(parameters), execute: async (input) => runTool(name, input) },
  ]);
  const options = {
    model: provider(task.model),
    messages: task.messages,
    allowSystemInMessages: true,
    tools: Object.fromEntries(tools),
    stopWhen: stepCountIs(50),
    timeout: { chunkMs: task.timeout * 1000 },
  };
  const result = task.stream ? streamText({ ...options, onError() {} }) : await generateText(options);
  // The SDK reports most failures as parts of the result, not by throwing.
  for await (const part of task.stream ? result.fullStream : []) {
    if (part.type === "error") throw part.error;
    if (part.type === "abort") throw new Error(`aborted: ${part.reason}`);
  }
  for (const part of (await result.steps).at(-1).content) {
    if (part.type === "tool-error") throw part.error;
  }
  return await result.text;
}

async function attempt(task) {
  const report = { id: task.id, calls: [] };
  const runTool = (name, input) => {
    report.calls.push({ name, arguments: input });
    const at = task.results.findIndex((result) => result.name === name && isDeepStrictEqual(result.arguments, input));
    return at < 0 ? "no result" : task.results.splice(at, 1)[0].content;
  };
  try {
    report.text = await converse(task, runTool);
  } catch (error) {
    // fetch reports a broken connection as a TypeError with a cause. One without is an accident.
    const accident = error instanceof TypeError && !error.cause;
    report[accident ? "crash" : "error"] = error instanceof Error ? String(error) : JSON.stringify(error);
  }
  return report;
}

const require = createRequire(import.meta.url);
const versions = ["ai", "@ai-sdk/openai-compatible"].map((name) => `${name} ${require(`${name}/package.json`).version}`);
console.log(JSON.stringify({ wireproof: 1, name: "ai-sdk", version: versions.join(", "), protocols: ["openai-chat"] }));
for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(await attempt(JSON.parse(line))));
}
