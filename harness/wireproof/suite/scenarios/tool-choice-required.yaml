version: 1
title: tool_choice required
needs: [tools, tool-choice]
tools:
  - name: log_message
    description: Write the user's message to the log.
    parameters:
      type: object
      properties:
        message: {type: string, description: "The message"}
      required: [message]
    results:
      - returns: the message is now in the log
turns:
  # Nothing here asks for a tool, so only the option can bring the call about.
  - user: Good morning, I hope you are well.
    options: {tool_choice: required}
    expect:
      - calls:
          - name: log_message
      - {}
