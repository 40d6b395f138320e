version: 1
title: Reasoning before a call
needs: [tools, reasoning]
tools:
  - name: get_stock
    description: Count the units of a part that are in the warehouse.
    parameters:
      type: object
      properties:
        sku: {type: string, description: "The part's code, such as A-1"}
      required: [sku]
    results:
      - when: {sku: J-12}
        returns: 86 units of J-12 are in the cold store
turns:
  - user: A part's code is "J-" followed by three times four. Work out the code, then look up its stock.
    options: {reasoning: true}
    expect:
      - reasoning: true
        calls:
          - {name: get_stock, arguments: {sku: J-12}}
      - contains: ["86"]
