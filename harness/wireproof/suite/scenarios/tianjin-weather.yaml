version: 1
title: The weather in Tianjin
needs: [tools]
tools:
  - name: get_current_weather
    description: 查询指定城市今天的天气。
    parameters:
      type: object
      properties:
        location: {type: string, description: "城市的全称，例如：北京市"}
      required: [location]
    results:
      - returns: 天津市：晴天，20-28°C，北风2级
turns:
  - user: 今天天津的天气怎么样？
    expect:
      - calls:
          # A model may write 天津 or 天津市. The expected transcript holds the one that was recorded.
          - {name: get_current_weather, arguments_contain: {location: 天津}}
      - contains: [晴, "28"]
