version: 1
title: A three-round chain
needs: [tools]
tools:
  - name: find_customer
    description: Find a customer's id from their email address.
    parameters:
      type: object
      properties:
        email: {type: string, description: "The email address"}
      required: [email]
    results:
      - when: {email: ada@example.com}
        returns: the customer id is K-318
  - name: get_balance
    description: Get the balance of a customer's account.
    parameters:
      type: object
      properties:
        customer_id: {type: string, description: "An id from find_customer"}
      required: [customer_id]
    results:
      - when: {customer_id: K-318}
        returns: the balance is 764 euros
turns:
  - user: What is the account balance of ada@example.com?
    expect:
      - calls:
          - {name: find_customer, arguments: {email: ada@example.com}}
      - calls:
          - {name: get_balance, arguments: {customer_id: K-318}}
      - contains: ["764"]
