version: 1
title: An image in a tool's result
needs: [tools, images, tool-images]
optional: true
tools:
  - name: photograph_part
    description: Take a close-up photograph of a part's paint.
    parameters:
      type: object
      properties:
        sku: {type: string, description: "The part's code, such as A-1"}
      required: [sku]
    results:
      - when: {sku: P-9}
        returns: the photograph of P-9 is attached
        media:
          - file: sample.png
turns:
  - user: Photograph part P-9 and tell me its colour.
    expect:
      - calls:
          - {name: photograph_part, arguments: {sku: P-9}}
      - contains: [yellow]
