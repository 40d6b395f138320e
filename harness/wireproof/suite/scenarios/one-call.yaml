version: 1
title: One call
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
      - when: {sku: B-7}
        returns: 42 units of B-7 are on shelf three
turns:
  - user: How many units of part B-7 are in stock?
    expect:
      - calls:
          - {name: get_stock, arguments: {sku: B-7}}
      - contains: ["42"]
