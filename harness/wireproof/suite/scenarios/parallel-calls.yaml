version: 1
title: Parallel calls
needs: [tools, parallel-calls]
tools:
  - name: get_temperature
    description: Get the current temperature in one city.
    parameters:
      type: object
      properties:
        city: {type: string, description: "The city's name alone, in English"}
      required: [city]
    results:
      - when: {city: Oslo}
        returns: 14 degrees Celsius in Oslo
      - when: {city: Cairo}
        returns: 31 degrees Celsius in Cairo
turns:
  - user: How warm is it in Oslo and in Cairo? Look both up at the same time.
    expect:
      - calls:
          - {name: get_temperature, arguments: {city: Oslo}}
          - {name: get_temperature, arguments: {city: Cairo}}
      - contains: ["14", "31"]
