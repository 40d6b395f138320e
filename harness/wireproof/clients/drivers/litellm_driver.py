"""LiteLLM, with its own stream accumulator, in the usual hand-written tool loop."""

import json
import os

from driver_loop import RunTool, Task, drive

# On import it would otherwise download its price list and load a .env file.
os.environ.update(
    LITELLM_LOCAL_MODEL_COST_MAP="True", LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS="True", LITELLM_MODE="PRODUCTION"
)

import litellm

litellm.telemetry = False
litellm.disable_hf_tokenizer_download = True
litellm.suppress_debug_info = True


def converse(task: Task, run_tool: RunTool) -> str:
    messages = task["messages"]
    while True:
        response = litellm.completion(
            model=task["model"],
            custom_llm_provider="openai",
            api_base=task["base_url"],
            api_key=task["api_key"],
            timeout=task["timeout"],
            messages=messages,
            tools=[{"type": "function", "function": tool} for tool in task["tools"]] or None,
            stream=task["stream"],
        )
        if task["stream"]:
            response = litellm.stream_chunk_builder(list(response), messages=messages)
        message = response.choices[0].message
        if not message.tool_calls:
            return message.content or getattr(message, "refusal", None) or ""
        messages.append(message)
        for call in message.tool_calls:
            result = run_tool(call.function.name, json.loads(call.function.arguments))
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})


drive(converse, "litellm", ["litellm"], ["openai-chat"])
