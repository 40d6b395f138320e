version: 1
title: A bad key
needs: [auth]
api_key: wireproof-invalid-key
turns:
  - user: Is anybody there?
    expect:
      - error: true
