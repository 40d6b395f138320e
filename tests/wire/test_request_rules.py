import json

import pytest

from support.request_fixtures import REQUESTS
from wireproof.model import RequestStyle
from wireproof.wire import request_findings


@pytest.mark.parametrize("rule", REQUESTS)
def test_a_request_that_breaks_a_rule_is_named(rule):
    def found(body):
        return [
            each.rule
            for each in request_findings("openai-chat", "", json.dumps(body).encode(), RequestStyle({rule: 400}))
        ]

    assert [found(body) for body in REQUESTS[rule]] == [[rule], []]
