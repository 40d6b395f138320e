version: 1
title: JSON output
needs: [json-output]
turns:
  - user: Give the capital of Japan as a JSON object with the keys "country" and "capital".
    options: {json_output: true}
    expect:
      - json_keys: [country, capital]
        contains: [Tokyo]
