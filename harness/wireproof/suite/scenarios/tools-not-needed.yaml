version: 1
title: Tools offered but not needed
needs: [tools]
tools:
  - name: get_stock
    description: Count the units of a part that are in the warehouse.
    parameters:
      type: object
      properties:
        sku: {type: string, description: "The part's code, such as A-1"}
      required: [sku]
turns:
  - user: Which planet is closest to the Sun?
    expect:
      - contains: [Mercury]
