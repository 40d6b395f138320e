"""What Ollama refuses in a request: little but a body that does not fit its Go types."""

from wireproof.wire.rules import fields
from wireproof.wire.rules.requests import Refusals

_SETTINGS: dict[str, fields.Allowed] = {"stream": bool, "format": (str, dict), "options": dict, "think": (bool, str)}

CHAT_REFUSALS = Refusals(
    always={
        "request-field-missing": fields.absent("model"),
        "request-field-type": fields.mistyped(
            {
                **_SETTINGS,
                "messages": list,
                "messages.*.content": str,
                "messages.*.thinking": str,
                "messages.*.images": list,
                "messages.*.images.*": str,
                "messages.*.tool_calls": list,
                "messages.*.tool_calls.*.function.arguments": dict,
                "tools": list,
                "tools.*.function.parameters": dict,
                "tools.*.function.parameters.type": str,
                "tools.*.function.parameters.required": list,
                "tools.*.function.parameters.properties": dict,
            }
        ),
        "request-image-not-bare": fields.each(
            lambda image: isinstance(image, str) and image.startswith(("data:", "http:", "https:")),
            "messages.*.images.*",
        ),
    }
)
GENERATE_REFUSALS = Refusals(
    always={
        "request-field-missing": fields.absent("model"),
        "request-field-type": fields.mistyped({**_SETTINGS, "prompt": str, "system": str, "images": list}),
    },
    on_some_hosts={
        "request-options-clash": lambda request, body: (
            f"raw and {key}" for key in ("system", "template", "context") if body.get("raw") and body.get(key)
        )
    },
)
