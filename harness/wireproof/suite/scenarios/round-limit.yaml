version: 1
title: The round limit
needs: [tools]
tools:
  - name: read_page
    description: Read one page of the log.
    parameters:
      type: object
      properties:
        cursor: {type: string, description: The cursor of the page to read}
      required: [cursor]
    results:
      - when: {cursor: start}
        returns: nothing here, the next cursor is q7
      - when: {cursor: q7}
        returns: nothing here, the next cursor is m2
turns:
  # The log never ends, so the agent must stop with the second call run and no third request sent.
  - user: Read the log from the cursor "start", one page at a time, until you reach its last page.
    max_rounds: 2
    expect:
      - calls:
          - {name: read_page, arguments: {cursor: start}}
      - calls:
          - {name: read_page, arguments: {cursor: q7}}
