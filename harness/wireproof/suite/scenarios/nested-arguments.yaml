version: 1
title: Nested arguments
needs: [tools]
tools:
  - name: create_order
    description: Place an order.
    parameters:
      type: object
      properties:
        customer:
          type: object
          properties:
            name: {type: string}
            city: {type: string}
          required: [name, city]
        items:
          type: array
          items:
            type: object
            properties:
              sku: {type: string}
              quantity: {type: integer}
            required: [sku, quantity]
        express: {type: boolean}
      required: [customer, items, express]
    results:
      - returns: order 5831 has been accepted
turns:
  - user: >-
      Place an express order for the customer Ada in Oslo: 2 of part C-3, then 250 of part D-9.
      Do not ask me to confirm, and tell me the order number.
    expect:
      - calls:
          - name: create_order
            arguments:
              customer: {name: Ada, city: Oslo}
              items: [{sku: C-3, quantity: 2}, {sku: D-9, quantity: 250}]
              express: true
      - contains: ["5831"]
