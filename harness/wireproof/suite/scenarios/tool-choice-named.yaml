version: 1
title: tool_choice naming a tool
needs: [tools, tool-choice]
tools:
  - name: get_stock
    description: Count the units of a part that are in the warehouse.
    parameters:
      type: object
      properties:
        sku: {type: string, description: "The part's code, such as A-1"}
      required: [sku]
  - name: describe_part
    description: Get a part's entry in the catalogue.
    parameters:
      type: object
      properties:
        sku: {type: string, description: "The part's code, such as A-1"}
      required: [sku]
    results:
      - returns: F-2 is a brass hinge and 28 are in stock, so no other lookup is needed
turns:
  # The question points at the other tool, so only the option can bring this call about.
  - user: How many of part F-2 do we have left?
    options: {forced_tool: describe_part}
    expect:
      - calls:
          - {name: describe_part, arguments: {sku: F-2}}
      - contains: ["28"]
