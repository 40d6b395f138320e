version: 1
title: Recovery from a tool error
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
      - when: {sku: H-1}
        error: true
        returns: H-1 has been renamed, so call this tool again with the code H-100
      - when: {sku: H-100}
        returns: 55 units of H-100 are in the basement
turns:
  - user: Find the stock of part H-1. If the tool reports an error, follow its advice.
    expect:
      - calls:
          - {name: get_stock, arguments: {sku: H-1}}
      - calls:
          - {name: get_stock, arguments: {sku: H-100}}
      - contains: ["55"]
