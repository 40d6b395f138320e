version: 1
title: A stop sequence
needs: [stop]
turns:
  - user: Repeat "alpha beta gamma delta epsilon" in lower case and add nothing else.
    options: {stop: [delta]}
    expect:
      - contains: [gamma]
