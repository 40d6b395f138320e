version: 1
title: Text beside a call
needs: [tools]
tools:
  - name: get_stock
    description: Count the units of a part that are in the warehouse.
    parameters:
      type: object
      properties:
        sku: {type: string, description: "The part's code, such as A-1"}
      required: [sku]
    results:
      - when: {sku: E-5}
        returns: 63 units of E-5 are in the annex
turns:
  - user: Say "Let me check" and, in that same reply, call the tool to count the stock of part E-5.
    expect:
      - contains: [check]
        calls:
          - {name: get_stock, arguments: {sku: E-5}}
      - contains: ["63"]
