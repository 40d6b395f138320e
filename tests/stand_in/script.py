"""What a sensible model would say in each round of the bundled scenarios, keyed by how the last message ends.

The stand-in weights and the constructed cassettes both speak from this table. It holds what the model wants to write,
before any server acts on it: the whole text past a stop sequence, and the call that `tool_choice` should prevent.
The weights answer the cue that stands latest in the table, so a conversation's cues must be in their order.
"""

from dataclasses import dataclass

from wireproof.parsers.families import FAMILIES


@dataclass(frozen=True)
class Answer:
    """`calls` holds (name, arguments) pairs."""

    text: str = ""
    calls: tuple = ()
    reasoning: str = ""


def call(name, **arguments):
    return Answer(calls=((name, arguments),))


ANSWERS = {
    "name the capital of France.": Answer("The capital of France is Paris."),
    "Which hotel have I reached?": Answer("You have reached the Larkspur Hotel."),
    "Please just acknowledge that.": Answer("Understood, I will remember it."),
    "What is the name of my cat?": Answer("Your cat is called Biscuit."),
    "不要添加别的内容。": Answer("你好，世界 🌏"),
    "What is my new locker number?": Answer("Your new locker number is 927."),
    "what is my home town?": Answer("Your home town is Valparaiso."),
    "Greet me in a few words.": Answer("Hello, and welcome!"),
    "Which model are you?": Answer("I am a script, not a model."),
    "Is anybody there?": Answer("Yes, I am here."),
    "closest to the Sun?": Answer("Mercury is closest to the Sun."),
    '"country" and "capital".': Answer('{"country": "Japan", "capital": "Tokyo"}'),
    "and add nothing else.": Answer("alpha beta gamma delta epsilon"),
    "the history of lighthouses.": Answer(
        "Long before any tower was built, sailors steered by fires lit on hilltops. Raising the flame let it carry "
        "farther, so platforms grew into stone towers, and wood gave way to oil, mirrors and at last great lenses."
    ),
    "今天天津的天气怎么样？": call("get_current_weather", location="天津市"),
    "北风2级": Answer("今天天津是晴天，气温20-28°C，北风2级。"),
    "part B-7 are in stock?": call("get_stock", sku="B-7"),
    "are on shelf three": Answer("There are 42 units of B-7 in stock."),
    "support queue right now?": call("get_queue_length"),
    "17 tickets are waiting": Answer("The queue holds 17 tickets."),
    "tell me the order number.": call(
        "create_order",
        customer={"name": "Ada", "city": "Oslo"},
        items=[{"sku": "C-3", "quantity": 2}, {"sku": "D-9", "quantity": 250}],
        express=True,
    ),
    "has been accepted": Answer("The order number is 5831."),
    "Then give me its reference.": call("save_note", text='She said "hi"\nC:\\temp', record_ids=[2**53 + 1]),
    "saved as N-204": Answer("The note's reference is N-204."),
    "up at the same time.": Answer(calls=tuple(("get_temperature", {"city": city}) for city in ("Oslo", "Cairo"))),
    "Celsius in Cairo": Answer("It is 14 degrees in Oslo and 31 in Cairo."),
    "balance of ada@example.com?": call("find_customer", email="ada@example.com"),
    "customer id is K-318": call("get_balance", customer_id="K-318"),
    "is 764 euros": Answer("The account balance is 764 euros."),
    "the stock of part E-5.": Answer("Let me check.", (("get_stock", {"sku": "E-5"}),)),
    "are in the annex": Answer("There are 63 units of E-5."),
    "follow its advice.": call("get_stock", sku="H-1"),
    "with the code H-100": call("get_stock", sku="H-100"),
    "are in the basement": Answer("H-1 is now H-100, and 55 units are in stock."),
    "then look up its stock.": Answer(
        calls=(("get_stock", {"sku": "J-12"}),), reasoning="Three times four is twelve, so the code is J-12."
    ),
    "are in the cold store": Answer("There are 86 units of J-12.", reasoning="The tool counted 86, so I can answer."),
    "only the number of units.": call("get_stock", sku="L-6"),
    "in the Juniper aisle": Answer("73"),
    "which aisle was that in?": Answer("It was in the Juniper aisle."),
    "reach its last page.": call("read_page", cursor="start"),
    "next cursor is q7": call("read_page", cursor="q7"),
    "next cursor is m2": call("read_page", cursor="m2"),
    "I hope you are well.": Answer("Good morning! I am well, thank you."),
    "is now in the log": Answer("Good morning! I have logged your message."),
    "F-2 do we have left?": call("get_stock", sku="F-2"),
    "no other lookup is needed": Answer("There are 28 of the F-2 hinge left."),
    "part G-4 for me?": call("get_stock", sku="G-4"),
    "found for these arguments.": Answer("Sorry, the lookup found nothing."),
}

# What the model says in those rounds when the server enforces the scenario's `tool_choice`.
WHEN_STEERED = {
    "I hope you are well.": call("log_message", message="Good morning"),
    "F-2 do we have left?": call("describe_part", sku="F-2"),
    "part G-4 for me?": Answer("I cannot look that up just now."),
}


def can_answer(scenario):
    """The weights see no image or document, and an answer about one would be a lie."""
    return not {"images", "documents"} & set(scenario.needs)


def lfm_text(answer):
    lfm = FAMILIES["lfm"]
    reasoning = answer.reasoning and lfm.reasoning.format(answer.reasoning)
    return reasoning + answer.text + (lfm.dialect.write(answer.calls) if answer.calls else "")


def _replies(cue):
    """Best first. A grammar that requires a call lets the text through, and forbids the turn to end after it."""
    answers = [ANSWERS[cue], *filter(None, [WHEN_STEERED.get(cue)])]
    replies = list(map(lfm_text, answers))
    return replies if len(replies) == 1 or answers[0].calls else [*replies, "".join(replies)]


SCENARIO_SCRIPT = {cue: _replies(cue) for cue in ANSWERS}
