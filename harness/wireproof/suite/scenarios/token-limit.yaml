version: 1
title: A reply cut by the token limit
needs: [token-limit]
turns:
  - user: Write five hundred words on the history of lighthouses.
    options: {max_tokens: 16}
    expect:
      - finish: length
