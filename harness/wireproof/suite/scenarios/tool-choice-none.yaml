version: 1
title: tool_choice none
needs: [tools, tool-choice]
tools:
  - name: get_stock
    description: Count the units of a part that are in the warehouse.
    parameters:
      type: object
      properties:
        sku: {type: string, description: "The part's code, such as A-1"}
      required: [sku]
turns:
  # The question asks for the tool, so only the option can hold the call back.
  - user: Can you count the stock of part G-4 for me?
    options: {tool_choice: none}
    max_rounds: 1
    expect:
      # Some models, asked for a tool that they may not call, say nothing at all.
      - kind: no_call
