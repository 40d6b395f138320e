"""What stands behind a case that another project's public recording gives."""

from typing import Literal, TypeAlias

from wireproof.suite.strict import Strict

# driven: the reference agent built each follow-up, and it was compared with the recorded one.
Flow: TypeAlias = Literal["none", "driven", "not driven"]


class PublicRecording(Strict):
    """Facts only. The case's rounds hold findings and the kind of each reply, and none of the recording's text."""

    link: str
    credit: str
    models: tuple[str, ...] = ()
    exchanges: int
    features: tuple[str, ...] = ()
    # Empty for a byte-exact recording, and otherwise what its recorder changed.
    altered: str = ""
    flow: Flow = "none"
    # Why the flow is not driven.
    flow_note: str = ""
    follow_ups: int = 0
