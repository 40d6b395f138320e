version: 1
title: An image in the question
needs: [images]
optional: true
turns:
  # Only the pixels tell the colour. The file's name does not.
  - user: In one word, what colour is this card?
    media:
      - file: card.png
    expect:
      - contains: [green]
