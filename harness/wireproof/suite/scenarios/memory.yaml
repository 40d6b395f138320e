version: 1
title: Memory across turns
turns:
  - user: My cat is called Biscuit. Please just acknowledge that.
    expect:
      - {}
  - user: What is the name of my cat?
    expect:
      - contains: [Biscuit]
