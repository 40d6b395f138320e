version: 1
title: A call with no arguments
needs: [tools]
tools:
  - name: get_queue_length
    description: Count the tickets that are waiting in the support queue.
    results:
      - returns: 17 tickets are waiting
turns:
  - user: How many tickets are in the support queue right now?
    expect:
      - calls:
          - name: get_queue_length
      - contains: ["17"]
