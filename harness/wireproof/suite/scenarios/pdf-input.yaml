version: 1
title: A PDF in the question
needs: [documents]
optional: true
turns:
  - user: What is the number of this invoice?
    media:
      - file: invoice.pdf
    expect:
      - contains: ["6184"]
