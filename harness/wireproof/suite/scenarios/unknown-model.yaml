version: 1
title: An unknown model
needs: [model-names]
model: wireproof-no-such-model
turns:
  - user: Which model are you?
    expect:
      - error: true
