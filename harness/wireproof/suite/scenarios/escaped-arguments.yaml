version: 1
title: Escapes and large integers in arguments
needs: [tools]
tools:
  - name: save_note
    description: Save a note and attach it to records.
    parameters:
      type: object
      properties:
        text: {type: string, description: "The note, with its line breaks"}
        record_ids: {type: array, items: {type: integer}}
      required: [text, record_ids]
    results:
      - returns: the note was saved as N-204
turns:
  # The id is 2^53 + 1, the first integer that a 64-bit float cannot hold.
  - user: |-
      She said "hi"
      C:\temp

      Save the two lines above, exactly as written, as one note on record 9007199254740993. Then give me its reference.
    expect:
      - calls:
          - name: save_note
            arguments: {record_ids: [9007199254740993]}
            arguments_contain: {text: "She said \"hi\"\nC:\\temp"}
      - contains: ["204"]
