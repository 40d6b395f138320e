version: 1
title: A stop sequence
needs: [stop]
turns:
  # The stop word is not in the prompt, which a model may quote while it reasons.
  - user: Spell out the names of the first five Greek letters in lower-case English, in order, and add nothing else.
    options: {stop: [delta]}
    expect:
      - contains: [gamma]
