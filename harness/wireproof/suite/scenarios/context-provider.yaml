version: 1
title: A context provider
needs: [system]
agent:
  context: The user's home town is Valparaiso.
instructions: Answer in one sentence.
turns:
  - user: Remind me, what is my home town?
    expect:
      - request_contains: [Answer in one sentence., Valparaiso]
        contains: [Valpara]
