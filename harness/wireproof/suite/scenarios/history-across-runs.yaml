version: 1
title: History across runs, tool calls included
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
      - when: {sku: L-6}
        returns: 73 units of L-6 are in the Juniper aisle
turns:
  - user: Look up part L-6 and tell me only the number of units.
    expect:
      - calls:
          - {name: get_stock, arguments: {sku: L-6}}
      - contains: ["73"]
  # Only the first run's tool result names the aisle.
  - user: Without looking it up again, which aisle was that in?
    expect:
      - request_contains: [73 units of L-6 are in the Juniper aisle]
        contains: [Juniper]
